/** From the definition of a lean type to its table. */

import type { ReferenceDecode } from "../../codec/reference";
import type { FieldDescriptor } from "../../descriptor/model";
import { WellKnown } from "../../descriptor/special-types";
import { coercerOf, indexEnum, keyCoercerOf } from "../../message/coerce";
import { nullFormOf, withoutSpareNulls } from "../../message/null-value";
import { fieldsOf } from "../../message/object";
import type { Settings } from "../../message/options";
import { presentAbsent } from "../../message/property";
import type { Shape } from "../../message/shape";
import { isDate, isOtherDate, timeOfDate } from "../../message/timestamp";
import { unknownFields } from "../../message/unknown";
import { LEAN } from "../../message-type";
import { createTemplate, mostAddedTo, Room } from "../../table/blank";
import type { Field } from "../../table/table";
import { copyBytes, emptyBytes } from "../../wire/bytes";
import type { Definition, FieldFacts, LeanTable } from "./definition";

/** What a type needs beyond the default forms of plain fields. A module imports it only where one of its types does. */
export interface Extras {
  readonly Reference: typeof ReferenceDecode;
  ofField(facts: FieldFacts, settings: Settings): Partial<Field>;
  ofShape(shape: Shape): Partial<Shape>;
  copierOf(settings: Settings): (bytes: Uint8Array, start: number, end: number, view: DataView) => Uint8Array;
}

/** What a lean type has under the key `LEAN`. */
export interface Hidden {
  define(): Definition;
  table(): LeanTable;
}

export const hiddenOf = (type: unknown): Hidden => (type as { [LEAN]: Hidden })[LEAN];

/** Only for generated modules. Returns as much of an enum as `encode` needs. */
export function leanEnum(fullName: string, closed: boolean, numbers: Record<string, number>): unknown {
  return { fullName, closed, values: Object.entries(numbers).map(([name, number]) => ({ name, number })) };
}

const lowerChild = ({ descriptor }: Pick<Field, "descriptor">): LeanTable => hiddenOf(descriptor.message).table();

const cutBytes: Field["cutBytes"] = (input, start, end) => (start < end ? copyBytes(input, start, end) : emptyBytes());

export function leanTable(definition: Definition, settings: Settings, extras: Extras | undefined): LeanTable {
  const { isEntry, wellKnown } = definition;
  const oneofs = new Map<string | undefined, { name: string; keys: string[] }>();
  const byNumber: Field[] = [];

  const fields = definition.fields.map((facts, index) => {
    const { key, oneof: name } = facts;
    const descriptor = facts as unknown as FieldDescriptor;
    const isKey = isEntry && !index;
    if (name && !oneofs.has(name)) oneofs.set(name, { name, keys: [] });
    const oneof = oneofs.get(name);
    oneof?.keys.push(key);
    const field = {
      packedTag: facts.tag,
      ...facts,
      descriptor,
      oneof,
      lowerChild,
      cutBytes,
      coerce: (isKey ? keyCoercerOf : coercerOf)(descriptor),
      declared: facts.enum?.closed && indexEnum(facts.enum).names,
      ...(!isKey && extras?.ofField(facts, settings)),
    } as unknown as Field;
    if (!isEntry && facts.holdsNull) Object.assign(field, nullFormOf({ ...descriptor, hasPresence: true }, field));
    byNumber[field.number] = Object.assign(field, { empty: presentAbsent(field) });
    return field;
  });

  const keys = fields.map(({ key }) => key);
  const shape = {
    ...definition,
    descriptor: definition,
    settings,
    properties: fields,
    keys,
    knownKeys: new Set([...keys, unknownFields]),
    oneofs: [...oneofs.values()],
    fieldsOf(value: unknown) {
      if (wellKnown === WellKnown.Timestamp && isDate(value)) return timeOfDate(value);
      if (wellKnown === WellKnown.Timestamp && isOtherDate(value)) return undefined;
      return withoutSpareNulls(
        fieldsOf(value, keys),
        fields.filter((field) => field.holdsNull && field.descriptor.enum),
      );
    },
    outermostForm: {},
    childShapeOf: (field: Field) => lowerChild(field).shape,
  } as unknown as Shape;
  Object.assign(shape, extras?.ofShape(shape));

  const always = fields.filter((field) => field.always);
  return {
    ...shape,
    shape,
    fields,
    byNumber,
    always,
    filled: always,
    optional: fields.filter((field) => !field.always),
    required: fields.filter((field) => field.required),
    typed: fields.filter((field) => field.typed),
    shadows: keys.some((key) => key in Object.prototype),
    template: always.length > Room.Most && createTemplate(always),
    checksKeys: settings.unknownKeys === "error" && !isEntry,
    lastKeys: [],
    blanks: [],
    lastAdded: 0,
    mostAdded: mostAddedTo(fields),
  } as unknown as LeanTable;
}
