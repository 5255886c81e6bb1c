/** The order in which protoc writes the entries of a map, when it is asked for one. */

import type { ScalarValue } from "../descriptor/outline";
import { wellFormed } from "../wire/characters";
import { encodeEscaped, hasEscapes } from "../wire/escaped-utf8";
import type { Coerce } from "./form";
import { entriesOf } from "./object";

/** Orders canonical keys. Strings go as their UTF-8 bytes do, which is by code point. */
function compareKeys(a: ScalarValue, b: ScalarValue): number {
  if (typeof a !== "string" || typeof b !== "string") return a < b ? -1 : a > b ? 1 : 0;
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** Text that sorts as the bytes of a key do, for keys that no order of characters fits. */
const spellBytes = (key: string): string =>
  Array.from(encodeEscaped(key), (byte) => String.fromCharCode(byte)).join("");

/**
 * The entries of `map` by canonical key, in order. Undefined if it is no map, or has a wrong key. `keepsEscapes` is for
 * string keys whose escapes are written as bytes. Any other lone surrogate is written, and so ordered, as U+FFFD.
 */
export function inKeyOrder(
  map: unknown,
  coerceKey: Coerce,
  keepsEscapes: boolean,
): Map<ScalarValue, unknown> | undefined {
  const given = entriesOf(map)?.map(([key, value]) => [coerceKey(key), value] as const);
  if (!given || given.some(([key]) => key === undefined)) return undefined;
  const byBytes = keepsEscapes && given.some(([key]) => typeof key === "string" && hasEscapes(key));
  const entries = given.map(([key, value]) => {
    const rank = (typeof key !== "string" ? key : byBytes ? spellBytes(key) : wellFormed(key)) as ScalarValue;
    return { rank, entry: [byBytes ? (key as string) : rank, value] as const };
  });
  return new Map(entries.sort((a, b) => compareKeys(a.rank, b.rank)).map(({ entry }) => entry));
}
