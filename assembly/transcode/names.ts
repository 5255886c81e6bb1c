/** Hashes of text, and the dictionaries of keys and of enum names. Each function may read a vector past its range. */

import { SlotWord } from "../../packages/runtime/src/abi/transcoder";
import { Word } from "../words";
import { Text } from "./tables";

/** 2^64 over the golden ratio. The high bits of a product with it depend on all bits of the other factor. */
export const SPREAD: u64 = 0x9e3779b97f4a7c15;

/** Its high bits are the best. */
export function hashOf(start: usize, size: u32): u64 {
  let hash = <u64>size;
  for (; size > 8; size -= 8) {
    hash = rotl<u64>((hash ^ load<u64>(start)) * SPREAD, 29);
    start += 8;
  }
  return size ? (hash ^ (load<u64>(start) & (<u64>-1 >> (64 - ((<u64>size) << 3))))) * SPREAD : 0;
}

/** How many bytes two texts have in common at their start. It may count on past `size`. */
export function commonPrefix(a: usize, b: usize, size: u32): u32 {
  let offset: u32 = 0;
  while (true) {
    const same = <u32>ctz(~i8x16.bitmask(i8x16.eq(v128.load(a + offset), v128.load(b + offset))));
    offset += same;
    if (same < 16 || offset >= size) return offset;
  }
}

/** The slot that holds a name, or else the free one in which it would be. */
export function slotOf(dictionary: usize, start: usize, size: u32): usize {
  const mask = load<u32>(dictionary);
  let index = <u32>(inline.always(hashOf(start, size)) >> 40);
  while (true) {
    const slot = dictionary + 4 + (index++ & mask) * SlotWord.Size * 4;
    const name = Word.get(slot, SlotWord.Name);
    if (!name) return slot;
    if (Text.size(name) === size && inline.always(commonPrefix(Text.bytes(name), start, size)) >= size) return slot;
  }
}

/** For the writer of the tables, which then need not know the hash. */
export function addName(dictionary: usize, name: usize, value: u32): void {
  const slot = slotOf(dictionary, Text.bytes(name), Text.size(name));
  Word.set(slot, SlotWord.Name, name);
  Word.set(slot, SlotWord.Value, value);
}
