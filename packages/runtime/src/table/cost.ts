/** What a message and a field add to the estimate that `maxDecodedBytes` limits. */

import { Cost } from "../abi/cost";
import { is64Bit } from "../descriptor/kinds";
import { memoize } from "../message/memoize";
import { isObject, type Property } from "../message/property";
import type { Settings } from "../message/settings";
import { childShapeOf, type Shape, shapeOf } from "../message/shape";
import { Fault } from "../wire/reader";
import { mostAddedTo, Room } from "./room";
import type { Table } from "./table";

/** Past this many properties, no object is laid out to hold them. */
const MOST_IN_TEMPLATE = 1000;

function typedArrayCost({ buffers }: Settings): number {
  return Cost.View + (buffers === "pooled" ? 0 : Cost.Buffer);
}

/** What stands for an absent field that is always there. */
function absentCost({ descriptor: { kind }, repeated, map, typed, decodedDefault, settings }: Property): number {
  if (repeated) return typed ? typedArrayCost(settings) : map ? Cost.EmptyMap : Cost.Object;
  // Of the standard forms only `bytes` has an object for this, and all that are empty share one.
  if (isObject(decodedDefault) && (settings.forms || (decodedDefault as Uint8Array).length))
    return kind === "bytes" ? Cost.View : Cost.Converted;
  // Whether V8 boxes the zero depends on the other values that it has seen.
  return kind === "double" || kind === "float" || typeof decodedDefault === "bigint" ? Cost.Slot : 0;
}

/** A message with no field set, its defaults filled in. */
export const emptyCost = /* @__PURE__ */ memoize((descriptor, settings): number => {
  const { properties, isEntry, forms } = shapeOf(descriptor, settings);
  if (isEntry) return properties[0].descriptor.kind === "string" ? Cost.NamedEntry : Cost.IndexedEntry;
  const always = properties.filter((property) => property.always);
  const slot = always.length > MOST_IN_TEMPLATE ? Cost.Hashed : Cost.Slot;
  const reserved = Math.min(mostAddedTo(properties), Room.Least) * Cost.Reserved;
  const around = Cost.Object + reserved + (forms.frameOf?.(descriptor)?.cost ?? 0);
  return always.reduce((cost, property) => cost + slot + absentCost(property), around);
});

function messageCost({ descriptor, settings, fromMessage, isBare }: Property): number {
  if (!descriptor.message) return 0;
  // The reference makes even a bare one, though only for a while.
  if (isBare) return Cost.Slot;
  return emptyCost(descriptor.message, settings) + (fromMessage ? Cost.Converted : 0);
}

function scalarCost({ descriptor: { kind }, repeated, typed, fromCanonical, settings }: Property): number {
  if (kind === "string") return Cost.String;
  if (kind === "bytes")
    return settings.bytes === "view" || settings.forms
      ? Cost.View
      : fromCanonical
        ? Cost.String
        : typedArrayCost(settings);
  if (is64Bit(kind)) return typed ? 0 : fromCanonical && settings.forms ? Cost.Object : Cost.Boxed;
  // An array holds these as they are, and the length of the input has counted most of that.
  if (kind === "double") return repeated ? 1 - Cost.Slot : Cost.Slot;
  return kind === "float" && !repeated ? Cost.Slot : 0;
}

/** One value of a field of `owner`. The first of a list also costs `Cost.List`. */
export function valueCost(property: Property, owner: Shape): number {
  const { descriptor, map, always, repeated } = property;
  // An entry pays for the message that is its value, since it gets an empty one if it has none.
  if (map) return messageCost(property) + messageCost(childShapeOf(property).properties[1]);
  if (owner.isEntry) return descriptor.message ? 0 : scalarCost(property);
  const added = !repeated && owner.properties.length > Room.Most ? Cost.Spilled : Cost.Added;
  return (always && !repeated ? 0 : added) + (descriptor.message ? messageCost(property) : scalarCost(property));
}

/** What the limit leaves for the fields of the outermost message. */
export function budgetFor(table: Table, input: Uint8Array): number {
  return table.settings.maxDecodedBytes - table.cost - input.length;
}

export function tooLarge(offset: number): Fault {
  return new Fault("max-decoded-bytes", "the message would take more memory than maxDecodedBytes", offset);
}
