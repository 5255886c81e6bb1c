/** What a message and a field add to the estimate that `maxDecodedBytes` limits. */

import { Cost } from "../abi/cost";
import { is64Bit } from "../descriptor/kinds";
import { memoize } from "../message/memoize";
import { isObject, type Property } from "../message/property";
import { shapeOf } from "../message/shape";
import { Fault } from "../wire/reader";
import type { Table } from "./table";

/** In a type with more fields than this, the properties that are always there are charged as those of a hash table. */
const MOST_ALWAYS = 128;

/** The same, for the properties that are added only when their fields are set. */
const MOST_ADDED = 16;

/** The object that stands for an absent field, if each message has its own. */
function absentCost({ descriptor, repeated, typed, always, empty, settings }: Property): number {
  if (repeated) return typed ? Cost.TypedArray : Cost.Message;
  // Of the standard forms only `bytes` has an object for this, and all of those share one.
  if (!always || !isObject(empty) || !settings.forms) return 0;
  return descriptor.kind === "bytes" ? Cost.TypedArray : Cost.Boxed;
}

/** A message with no field set, its defaults filled in. */
export const emptyCost = /* @__PURE__ */ memoize((descriptor, settings): number => {
  const { properties, isEntry } = shapeOf(descriptor, settings);
  const alwaysCost = properties.length > MOST_ALWAYS ? Cost.Hashed : Cost.Number;
  let cost = Cost.Message;
  for (const property of properties) {
    const mayBeUnset = property.descriptor.hasPresence && (isEntry || !property.always);
    cost += mayBeUnset ? Cost.Reserved : alwaysCost + absentCost(property);
  }
  return cost;
});

/** One value of a field, in a message with `width` fields. */
export function valueCost(
  { descriptor: { kind, message, hasPresence }, map, settings }: Property,
  width: number,
): number {
  const slot = hasPresence && width > MOST_ADDED ? Cost.Hashed : 0;
  // An entry that has no value gets an empty message.
  const missing = map && message?.fields[1].message;
  if (message) return slot + emptyCost(message, settings) + (missing ? emptyCost(missing, settings) : 0);
  if (kind === "bytes") return slot + Cost.TypedArray;
  return slot + (kind === "string" || is64Bit(kind) ? Cost.Boxed : Cost.Number);
}

/** What the limit leaves for the fields of the outermost message. */
export function budgetFor(table: Table, input: Uint8Array): number {
  return table.settings.maxDecodedBytes - table.cost - input.length;
}

export function tooLarge(offset: number): Fault {
  return new Fault("max-decoded-bytes", "the message would take more memory than maxDecodedBytes", offset);
}
