/** The order in which protoc writes the entries of a map, when it is asked for one. */

import type { ScalarValue } from "../descriptor/model";
import { wellFormed } from "../wire/characters";
import type { Coerce } from "./form";
import { entriesOf } from "./object";

/** Orders canonical keys. Strings go as their UTF-8 bytes do, which is by code point. */
function compareKeys(a: ScalarValue, b: ScalarValue): number {
  if (typeof a !== "string" || typeof b !== "string") return a < b ? -1 : a > b ? 1 : 0;
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** A lone surrogate is written as U+FFFD, and so takes the place of that in the order. */
function asWritten(key: unknown): unknown {
  return typeof key === "string" ? wellFormed(key) : key;
}

/** The entries of `map` by canonical key, in order. Undefined if it is no map, or has a wrong key. */
export function inKeyOrder(map: unknown, coerceKey: Coerce): Map<ScalarValue, unknown> | undefined {
  const entries = entriesOf(map)?.map(([key, value]) => [coerceKey(asWritten(key)) as ScalarValue, value] as const);
  if (!entries || entries.some(([key]) => key === undefined)) return undefined;
  return new Map(entries.sort(([a], [b]) => compareKeys(a, b)));
}
