/**
 * The string keys of maps. Before a new string can be a property name, the JavaScript engine must hash it and find its
 * own copy, which costs more than all the rest of an entry. Keys such as labels come again and again, so the last that
 * were seen are kept, by their bytes.
 */

import { intern } from "../../message/object";
import { input } from "./input";
import { readOwnString, readString } from "./strings";

const enum Cache {
  SlotBits = 9,
  Slots = 1 << SlotBits,
  /** Of each slot. */
  Words = 6,
  AllWords = Slots * Words,
  LongestKey = Words * 4 - 1,
}

/** For each slot, the bytes of its key, filled up with zeros to a whole word. */
const words = /* @__PURE__ */ new Int32Array(Cache.AllWords);
const keys: string[] = /* @__PURE__ */ new Array(Cache.Slots);

/** The hash of the last key that missed each slot. A key is kept only if it comes again, so unique ones cost little. */
const missed = /* @__PURE__ */ new Int32Array(Cache.Slots);

const wanted = /* @__PURE__ */ new Int32Array(Cache.Words);

export function readKey(start: number, end: number): string {
  const length = end - start;
  if (length > Cache.LongestKey) return readString(start, end);
  const { view } = input;
  const whole = length >> 2;
  let hash = length;
  let bits = 0;
  for (let index = 0; index <= whole; index++) {
    let word = view.getInt32(start + index * 4, true);
    if (index === whole) word &= (1 << (length << 3)) - 1;
    wanted[index] = word;
    bits |= word;
    hash = Math.imul(hash ^ word, 0x9e3779b1);
  }
  if (bits & 0x80808080) return readString(start, end);

  const slot = hash >>> (32 - Cache.SlotBits);
  let isSame = keys[slot]?.length === length;
  for (let index = 0; isSame && index <= whole; index++) isSame = words[slot * Cache.Words + index] === wanted[index];
  if (isSame) return keys[slot];
  if (missed[slot] !== hash) {
    missed[slot] = hash;
    return readString(start, end);
  }
  words.set(wanted, slot * Cache.Words);
  keys[slot] = intern(readOwnString(start, end));
  return keys[slot];
}
