/** How much room the object of a message gets. The estimate of memory and the engines must agree on it. */

import type { Property } from "../message/property";

/** How many properties an object has room for. */
export const enum Room {
  /** For those that are added. A message that has more gets more, so that a sparse one of a wide type stays small. */
  Least = 8,
  /** A type that can add no more than this gives every message the same room, which is faster than counting. */
  Fixed = 12,
  /** Past this, V8 turns an object that is filled one property at a time into a hash table, at 100 times the cost. */
  Most = 128,
  /** What one link of the chain of rooms stands for. V8 adds `Least` to them all. */
  Link = 4,
}

/** How many properties a message can have beyond those that are always there. A oneof sets one member. */
export function mostAddedTo(properties: readonly Property[]): number {
  const places = properties
    .filter(({ always }) => !always)
    .flatMap((it) => [it.oneof ?? it, it.caseKey ?? it.oneof ?? it]);
  return new Set(places).size;
}
