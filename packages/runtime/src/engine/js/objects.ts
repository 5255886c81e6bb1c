/** Makes the objects that the decoders fill. */

import { fillers } from "@wiretable/sites";
import { type Message, put } from "../../message/object";
import { audit, emptyValue, isZero } from "../../message/shape";
import { unknownFields } from "../../message/unknown";
import { childOf } from "../../table/lower";
import { createPlan, type Plan, setField, warm } from "../../table/sites";
import type { Field, Table } from "../../table/table";

/** Gives one property of a message, from a source such as a record. */
export interface Filler {
  readonly field: Field;
  readonly propertyKey: string;
  isSet(source: number): unknown;
  valueIn(source: number): unknown;
}

export type FillPlan = Plan<Filler, (message: Message, source: number) => void>;

const IDLE = { isSet: () => false } as unknown as Filler;

/** A step assigns whatever it gets. That will not do for a zero that is left out, or for a name such as `__proto__`. */
export function planToFill(fields: readonly Field[], fillerOf: (field: Field) => Filler): FillPlan {
  const isPlain = ({ key, always, implicit }: Field): boolean => !(key in Object.prototype) && (always || !implicit);
  return createPlan(fields.map(fillerOf), fields.every(isPlain));
}

export function fill(message: Message, plan: FillPlan, source: number): void {
  const { steps } = plan;
  if (steps) {
    for (let index = 0; index < steps.length; index++) steps[index](message, source);
    return;
  }
  for (const part of plan.parts) {
    const { field } = part;
    if (!field.always && !part.isSet(source)) continue;
    const value = part.valueIn(source);
    if (!field.always && field.implicit && isZero(field, value)) continue;
    // The stores are kept for the types that get no steps.
    if (plan.wait) put(message, field.key, value);
    else setField(message, field, value);
  }
  warm(plan, fillers, IDLE);
}

function emptyFiller(field: Field): Filler {
  return { field, propertyKey: field.key, isSet: () => true, valueIn: () => emptyValue(field) };
}

/** A message with no field set. */
export function emptyMessage(table: Table): Message {
  const message = new table.Blank();
  table.emptying ??= planToFill(table.always, emptyFiller);
  fill(message, table.emptying as FillPlan, 0);
  return message;
}

/** The value of a map entry that has none, where `field`, the value's, is a message. */
export function missingValue(field: Field): Message {
  if (childOf(field).required.length) audit.needed = true;
  return emptyMessage(childOf(field));
}

/** A copy with the properties in the table's order, whatever their order on the wire. */
export function reorder(table: Table, message: Message): Message {
  const copy = new table.Blank();
  for (const { key } of table.always) put(copy, key, message[key]);
  for (const { key } of table.optional) if (Object.hasOwn(message, key)) put(copy, key, message[key]);
  if (message[unknownFields]) copy[unknownFields] = message[unknownFields];
  return copy;
}
