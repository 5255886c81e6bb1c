/** From the definition of a lean type to its table. */

import type { ReferenceDecode } from "../../codec/reference";
import type { FieldDescriptor } from "../../descriptor/model";
import { WellKnown } from "../../descriptor/special-types";
import { coercerOf, indexEnum, keyCoercerOf } from "../../message/coerce";
import { fieldsOf } from "../../message/object";
import type { Settings } from "../../message/options";
import { presentAbsent } from "../../message/property";
import type { Shape } from "../../message/shape";
import { isDate, timeOfDate } from "../../message/timestamp";
import { LEAN } from "../../message-type";
import { createTemplate, MOST_ADDED_IN_TURN } from "../../table/blank";
import type { Field } from "../../table/table";
import { copyBytes, emptyBytes } from "../../wire/bytes";
import type { Definition, FieldFacts, LeanTable } from "./definition";

/** What a type needs beyond the default forms of plain fields. A module imports it only where one of its types does. */
export interface Extras {
  readonly Reference: typeof ReferenceDecode;
  ofField(facts: FieldFacts, settings: Settings): Partial<Field>;
  ofShape(shape: Shape): Partial<Shape>;
  ofTable(shape: Shape): Partial<LeanTable>;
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
    fieldsOf: (value: unknown) =>
      wellKnown === WellKnown.Timestamp && isDate(value) ? timeOfDate(value) : fieldsOf(value, keys),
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
    template: always.length > MOST_ADDED_IN_TURN && createTemplate(always),
    ...extras?.ofTable(shape),
  } as unknown as LeanTable;
}
