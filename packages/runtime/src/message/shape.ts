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
  /** Fields and extensions, by number. Under `pick`, only those that are read. */
  readonly properties: readonly Property[];
  /** Of all fields, picked or not. */
  readonly keys: readonly string[];
  /** Those, and the key of the unknown fields. */
  readonly knownKeys: ReadonlySet<string>;
  readonly oneofs: readonly Oneof[];
  /** The entry of a map that is held as an object, so that no message is made for it. */
  readonly isEntry: boolean;
  readonly keepsUnknown: boolean;
  /** Returns an object in which `object[key]` is the value of that field, or undefined if `value` is no message. */
  readonly fieldsOf: (value: unknown) => Message | undefined;
  /** `fieldsOf` may change even a plain object, and so mend what would be refused. */
  readonly mends: boolean;
  /** For a type that is not to be given its JSON form, or a field that it does not pick. */
  readonly admits: Admits | undefined;
  /** Under `pick`: the first field that `value` sets though it is not picked, as an error has it. */
  readonly findUnpicked?: (value: unknown) => [step: string, problem: string] | undefined;
  readonly wellKnown: WellKnown;
  readonly forms: Forms;
  readonly outermostForm: MessageForm;
}

export interface ShapeKit extends RareParts {
  /** For the option `pick`. */
  readonly pickedShape?: (descriptor: MessageOutline, settings: Settings) => Shape;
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
  return field.number === 1 ? { ...rules, cutBytes, coerce: keyCoercerOf(field) } : { ...form, ...rules };
}

function describe(descriptor: MessageOutline, settings: Settings): Shape {
  const { formsOf, nullFormOf, withoutSpareNulls, pickedShape }: ShapeKit = settings[KIT];
  if (settings.pick && pickedShape) return pickedShape(descriptor, settings);
  const forms = settings.forms ?? formsOf(settings);
  const isEntry = descriptor.mapEntry && !forms.mapsAreLists;
  const fields = [...descriptor.fields, ...descriptor.extendedBy].sort((a, b) => a.number - b.number);
  const keys = keysOf(fields, forms);
  const oneofs = new Map<OneofOutline | undefined, Oneof & { keys: string[] }>(
    descriptor.oneofs.map((oneof, index) => [oneof, { name: oneof.name, index, keys: [] }]),
  );

  const properties = fields.map((field, index): Property => {
    const key = keys[index];
    const form = isEntry ? formInEntry(field, forms.formOf(field)) : forms.formOf(field);
    const required = field.required && !settings.allowPartial;
    // A default would hide that a required field is missing.
    const canonicalDefault = required && form.always ? undefined : form.canonicalDefault;
    const oneof = oneofs.get(field.oneof);
    oneof?.keys.push(key);
    return {
      // Not the spread first: V8 would give each such object a hidden class of its own, which is slow to make and to read.
      key,
      ...form,
      ...(!isEntry && nullFormOf?.(field, form)),
      ...(field.message && forms.heldFormOf(field.message)),
      canonicalDefault,
      required,
      oneof,
      redacted: field.redacted,
      descriptor: field,
      repeated: field.repeated,
      map: field.map && !forms.mapsAreLists,
      decodedDefault: decodeDefault({ ...form, canonicalDefault }),
      settings,
    };
  });

  const { input } = forms;
  const wellKnown = wellKnownOf(descriptor);
  const nullMembers = properties.filter(({ holdsNull, descriptor: field }) => holdsNull && field.enum && field.oneof);
  function find(value: unknown): Message | undefined {
    if (wellKnown === WellKnown.Timestamp) {
      if (isDate(value)) return fieldsOfDate(value);
      if (isOtherDate(value)) return undefined;
    }
    const found = input ? input.fieldsOf(value, properties, descriptor) : fieldsOf(value, keys);
    return withoutSpareNulls?.(found, nullMembers) ?? found;
  }
  return {
    descriptor,
    settings,
    properties,
    keys,
    oneofs: [...oneofs.values()],
    isEntry,
    // An entry with unknown fields is no entry of its map, so they are noted even where they are dropped.
    keepsUnknown: isEntry ? !forms.entriesDropUnknown : settings.unknownFields === "keep",
    knownKeys: new Set([...keys, unknownFields]),
    fieldsOf: find,
    mends: !!input || nullMembers.length > 0,
    admits: forms.admitsOf?.(wellKnown, keys, descriptor),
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
