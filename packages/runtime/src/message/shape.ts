/** What the messages of one type look like in JavaScript, under one set of options. */

import type { FieldOutline, MessageOutline, OneofOutline } from "../descriptor/outline";
import { WellKnown, wellKnownOf } from "../descriptor/special-types";
import { keyCoercerOf } from "./coerce";
import type { Admits, FieldForm, Forms, MessageForm } from "./form";
import { memoize } from "./memoize";
import { fieldsOf, intern, type Message } from "./object";
import type { Oneof } from "./oneof";
import { decodeDefault, type Property } from "./property";
import type { RareParts } from "./rare-parts";
import type { Settings } from "./settings";
import { KIT } from "./settings";
import { fieldsOfDate, isDate, isOtherDate } from "./timestamp";
import { unknownFields } from "./unknown";

export interface Shape {
  readonly descriptor: MessageOutline;
  readonly settings: Settings;
  /** Fields and extensions, by number. */
  readonly properties: readonly Property[];
  readonly keys: readonly string[];
  /** Those, and the key of the unknown fields. */
  readonly knownKeys: ReadonlySet<string>;
  readonly oneofs: readonly Oneof[];
  /** The entry of a map that is held as an object, so that no message is made for it. */
  readonly isEntry: boolean;
  /** Returns an object in which `object[key]` is the value of that field, or undefined if `value` is no message. */
  readonly fieldsOf: (value: unknown) => Message | undefined;
  /** `fieldsOf` may change even a plain object, and so mend what would be refused. */
  readonly mends: boolean;
  /** For a type that is not to be given its JSON form. */
  readonly admits: Admits | undefined;
  readonly wellKnown: WellKnown;
  readonly forms: Forms;
  readonly outermostForm: MessageForm;
}

/** proto2 allows both `foo_bar` and `fooBar`. Fields that would share a key keep their names, so that neither is lost. */
function keysOf(fields: readonly FieldOutline[], forms: Forms): string[] {
  const wanted = fields.map((field) => forms.keyOf(field));
  const uses = new Map<string, number>();
  for (const key of wanted) uses.set(key, (uses.get(key) ?? 0) + 1);
  return wanted.map((key, index) => intern(uses.get(key) === 1 ? key : fields[index].name));
}

/** The key and the value of an entry are both written, and read as zero if absent. A key is never converted. */
function formInEntry(field: FieldOutline, form: FieldForm): FieldForm {
  const { closed, invalidUtf8, cutBytes } = form;
  const rules = { always: !field.message, canonicalDefault: field.defaultValue, implicit: false, closed, invalidUtf8 };
  return field.number === 1
    ? { ...rules, cutBytes, coerce: keyCoercerOf(field) }
    : { ...form, ...rules, caseKey: undefined };
}

function describe(descriptor: MessageOutline, settings: Settings): Shape {
  const { formsOf, nullFormOf, withoutSpareNulls, narrow, picked }: RareParts = settings[KIT];
  const forms = settings.forms ?? formsOf(settings);
  const isEntry = descriptor.mapEntry && !forms.mapsAreLists;
  const fields = [...descriptor.fields, ...descriptor.extendedBy].sort((a, b) => a.number - b.number);
  const fieldKeys = keysOf(fields, forms);
  const oneofs = new Map<OneofOutline | undefined, Oneof & { keys: string[] }>(
    descriptor.oneofs.map((oneof, index) => [oneof, { name: oneof.name, index, keys: [] }]),
  );

  const all = fields.map((field, index): Property => {
    const key = fieldKeys[index];
    const form = isEntry ? formInEntry(field, forms.formOf(field)) : forms.formOf(field);
    const required = field.required && !settings.allowPartial;
    // A default would hide that a required field is missing.
    const canonicalDefault = required && form.always ? undefined : form.canonicalDefault;
    const oneof = oneofs.get(field.oneof);
    oneof?.keys.push(key);
    // A path goes through a map's entries to its values.
    const inner = isEntry || !narrow ? settings : narrow(settings, key);
    const { caseKey, fromCanonical, cutBytes } = form;
    return {
      // Not the spread first: V8 would give each such object a hidden class of its own, which is slow to make and to read.
      key,
      ...form,
      ...(!isEntry && nullFormOf?.(field, form)),
      // A field that is not picked is only passed over.
      ...(field.message && inner.pick?.length !== 0 && forms.heldFormOf(field.message)),
      canonicalDefault,
      required,
      oneof,
      redacted: field.redacted,
      descriptor: field,
      // A case property must not overwrite a field.
      caseKey: caseKey === undefined || fieldKeys.includes(caseKey) ? undefined : intern(caseKey),
      repeated: field.repeated,
      map: field.map && !forms.mapsAreLists,
      decodedDefault: decodeDefault({ canonicalDefault, fromCanonical, cutBytes }),
      hidden: !isEntry && inner.pick?.length === 0,
      settings: inner,
    };
  });

  const properties = settings.pick && picked ? picked(all) : all;
  const keys = properties.map(({ key }) => key);
  const { input } = forms;
  const wellKnown = wellKnownOf(descriptor);
  const nullMembers = properties.filter(({ holdsNull, descriptor: field }) => holdsNull && field.enum && field.oneof);
  function find(value: unknown): Message | undefined {
    if (wellKnown === WellKnown.Timestamp && isDate(value)) return fieldsOfDate(value);
    if (wellKnown === WellKnown.Timestamp && isOtherDate(value)) return undefined;
    const found = input ? input.fieldsOf(value, properties) : fieldsOf(value, keys);
    return withoutSpareNulls?.(found, nullMembers) ?? found;
  }
  return {
    descriptor,
    settings,
    properties,
    keys,
    oneofs: [...oneofs.values()],
    isEntry,
    knownKeys: new Set([...keys, unknownFields]),
    fieldsOf: find,
    mends: !!input || nullMembers.length > 0,
    admits: forms.admitsOf?.(wellKnown, keys),
    wellKnown,
    forms,
    outermostForm: forms.outermostFormOf?.(descriptor) ?? {},
  };
}

export const shapeOf: (descriptor: MessageOutline, settings: Settings) => Shape = /* @__PURE__ */ memoize(describe);

/** The shape of a message field's type, or of a map's entry. */
export function childShapeOf({ descriptor, settings }: Property): Shape {
  return shapeOf(descriptor.message as MessageOutline, settings);
}

/** Whether a path of the option `pick` names a field. A message in another form has none. `shape` must not pick. */
export function hasPath(shape: Shape, path: string): boolean {
  const leadsOn = (property: Property, rest: string): boolean =>
    !!property.descriptor.message && !property.fromMessage && hasPath(childShapeOf(property), rest);
  if (shape.isEntry) return leadsOn(shape.properties[1], path);
  return shape.properties.some((property) => {
    const { key } = property;
    return path === key || (path.startsWith(`${key}.`) && leadsOn(property, path.slice(key.length + 1)));
  });
}
