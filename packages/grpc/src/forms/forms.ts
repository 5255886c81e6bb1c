/** proto-loader's objects, declared as a set of the runtime's forms. */

import type { FieldDescriptor, MessageDescriptor } from "@wiretable/runtime";
import { type FieldNode, is64Bit, type ScalarValue, WellKnown } from "@wiretable/runtime/descriptor";
import { type Forms, intern, type MessageForm } from "@wiretable/runtime/message";
import { isMap, oneofName, propertyName } from "../names";
import type { Style } from "../options";
import { ANY, anyForm, type Serialize } from "./any";
import { lenientCoercer } from "./coerce";
import { cutBuffer, decodedForm } from "./decoded";
import { toHalves } from "./halves";
import { admitsOf, inputForm } from "./input";

/** The order of the properties that are filled in. */
const enum Rank {
  List,
  Map,
  Single,
}

function isFilledIn(field: FieldDescriptor, style: Style): boolean {
  if (!field.repeated) return !!style.defaults && !oneofName(field, style);
  return !!(style.defaults || (isMap(field, style) ? style.objects : style.arrays));
}

function absentValue(field: FieldDescriptor): ScalarValue | null | undefined {
  if (field.message) return null;
  // The default of a `float` is given as it is written, not as a `float` would hold it.
  const written = field.kind === "float" && Number((field as FieldNode).proto.defaultValue);
  return written || field.defaultValue;
}

function remedyFor(kind: WellKnown): string {
  if (kind === WellKnown.Any) return 'give "@type" with a type of the schema, or type_url and value';
  return 'write JSON values out, as in { fields: { page: { stringValue: "home" } } }';
}

/** `serialize` is for the content of an `Any`, and must follow these same forms. */
export function protoLoaderForms(style: Style, serialize: Serialize): Forms {
  const messageForm = (type: MessageDescriptor): MessageForm | undefined =>
    type.fullName === ANY ? anyForm(type, style, serialize) : undefined;

  const keysByType = new WeakMap<MessageDescriptor, Set<string>>();

  /** A case property must not overwrite a field. */
  function caseKeyOf(field: FieldDescriptor): string | undefined {
    const name = oneofName(field, style);
    if (!name) return undefined;
    const type = (field as FieldNode).parent as MessageDescriptor;
    const keys = keysByType.get(type) ?? new Set(type.fields.map((it) => propertyName(it, style)));
    keysByType.set(type, keys);
    return keys.has(name) ? undefined : intern(name);
  }

  return {
    keyOf: (field: FieldDescriptor) => propertyName(field, style),
    formOf: (field: FieldDescriptor) => ({
      always: isFilledIn(field, style),
      canonicalDefault: absentValue(field),
      rank: isMap(field, style) ? Rank.Map : field.repeated ? Rank.List : Rank.Single,
      caseKey: style.oneofs ? caseKeyOf(field) : undefined,
      // In proto-loader every field has presence, every enum is open, and invalid UTF-8 is no error.
      implicit: false,
      closed: false,
      invalidUtf8: "replace",
      coerce: lenientCoercer(field),
      toHalves: is64Bit(field.kind) ? toHalves : undefined,
      cutBytes: cutBuffer,
      // The bytes of an `Any` are converted by its own form, and only if it stays packed.
      ...(style.json && field.fullName === `${ANY}.value` ? {} : decodedForm(field, style)),
    }),
    heldFormOf: messageForm,
    outermostFormOf: messageForm,
    admitsOf,
    remedyFor,
    mapsAreLists: style.isDescriptorSet,
    input: inputForm(style),
  };
}
