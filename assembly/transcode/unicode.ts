/** Questions about a whole text. Each function may read a vector past its range. */

import { toUtf16 as convertStretch } from "../utf8";
import { Chars } from "./char";

export function isAscii(start: usize, end: usize): bool {
  let bits = i8x16.splat(0);
  for (; start + 64 <= end; start += 64) {
    const first = v128.or(v128.load(start), v128.load(start, 16));
    bits = v128.or(bits, v128.or(first, v128.or(v128.load(start, 32), v128.load(start, 48))));
  }
  for (; start + 16 <= end; start += 16) bits = v128.or(bits, v128.load(start));
  return !i8x16.bitmask(v128.or(bits, Chars.first(start, end - start)));
}

/** Text that is not ASCII is converted in stretches of about this many bytes. */
const STRETCH: usize = 64;

/** As that of utf8.ts, for text that is mostly ASCII, as JSON is. */
export function toUtf16(target: usize, source: usize, end: usize): usize {
  while (source < end && target) {
    const block = v128.load(source);
    if (source + 16 <= end && !i8x16.bitmask(block)) {
      v128.store(target, i16x8.extend_low_i8x16_u(block));
      v128.store(target, i16x8.extend_high_i8x16_u(block), 16);
      source += 16;
      target += 32;
      continue;
    }
    let stop = min(source + STRETCH, end);
    while (stop < end && Chars.at(stop) >> 6 === 2) stop++;
    target = convertStretch(target, source, stop);
    source = stop;
  }
  return target;
}

class Bytes {
  @inline static are(block: v128, byte: u8): v128 {
    return i8x16.eq(block, i8x16.splat(<i8>byte));
  }

  @inline static reach(block: v128, byte: u8): v128 {
    return i8x16.ge_u(block, i8x16.splat(<i8>byte));
  }
}

/** Whether UTF-8 may go on from the vector `before` with `block`. */
function mayFollow(before: v128, block: v128): bool {
  const back1 = i8x16.shuffle(before, block, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  const back2 = i8x16.shuffle(before, block, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
  const back3 = i8x16.shuffle(before, block, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28);
  const mustContinue = v128.or(Bytes.reach(back1, 0xc0), v128.or(Bytes.reach(back2, 0xe0), Bytes.reach(back3, 0xf0)));
  let faults = v128.xor(mustContinue, i8x16.lt_s(block, i8x16.splat(-64)));
  // No character starts with C0, C1, or F5 and above.
  faults = v128.or(faults, v128.or(Bytes.are(v128.or(block, i8x16.splat(1)), 0xc1), Bytes.reach(block, 0xf5)));
  // The second byte shows a surrogate (ED), a point past U+10FFFF (F4), or a form that is too long (E0 and F0).
  faults = v128.or(faults, v128.bitselect(Bytes.are(back1, 0xed), Bytes.are(back1, 0xe0), Bytes.reach(block, 0xa0)));
  faults = v128.or(faults, v128.bitselect(Bytes.are(back1, 0xf4), Bytes.are(back1, 0xf0), Bytes.reach(block, 0x90)));
  return !v128.any_true(faults);
}

export function isUtf8(start: usize, end: usize): bool {
  let before = i8x16.splat(0);
  for (; start + 16 <= end; start += 16) {
    const block = v128.load(start);
    if (i8x16.bitmask(v128.or(before, block)) && !inline.always(mayFollow(before, block))) return false;
    before = block;
  }
  // This ends in at least one zero, which shows a character that is cut short.
  return mayFollow(before, Chars.first(start, end - start));
}

/** Whether the text may hold U+FFFD, which is what a host's encoder makes of half a surrogate pair. */
export function hasReplacement(start: usize, end: usize): bool {
  for (; start < end; start += 16) {
    if (v128.any_true(v128.and(Bytes.are(v128.load(start), 0xef), Bytes.are(v128.load(start, 2), 0xbd)))) return true;
  }
  return false;
}
