/** Base64, twelve bytes to a vector of sixteen characters. */

import { Output } from "./call";
import { Char, Chars } from "./char";

class Lanes {
  @inline static equal(block: v128, value: i32): v128 {
    return i8x16.eq(block, i8x16.splat(<i8>value));
  }

  @inline static within(block: v128, first: i32, count: i32): v128 {
    return i8x16.lt_u(i8x16.sub(block, i8x16.splat(<i8>first)), i8x16.splat(<i8>count));
  }

  /** `value` in the lanes that are chosen, and zero in the rest. */
  @inline static where(chosen: v128, value: i32): v128 {
    return v128.and(chosen, i8x16.splat(<i8>value));
  }
}

function encodeBlock(bytes: v128): v128 {
  const triples = i8x16.shuffle(bytes, bytes, 2, 1, 0, 0, 5, 4, 3, 3, 8, 7, 6, 6, 11, 10, 9, 9);
  const sextets = v128.or(
    v128.or(
      v128.and(i32x4.shr_u(triples, 18), i32x4.splat(0x3f)),
      v128.and(i32x4.shr_u(triples, 4), i32x4.splat(0x3f00)),
    ),
    v128.or(
      v128.and(i32x4.shl(triples, 10), i32x4.splat(0x3f0000)),
      v128.and(i32x4.shl(triples, 24), i32x4.splat(0x3f000000)),
    ),
  );
  // 0 for a capital, 1 for a small letter, 2 to 11 for a digit, 12 for "+" and 13 for "/".
  const ranges = i8x16.sub(i8x16.sub_sat_u(sextets, i8x16.splat(51)), i8x16.gt_s(sextets, i8x16.splat(25)));
  const distances = i8x16(65, 71, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -19, -16, 0, 0);
  return i8x16.add(sextets, i8x16.swizzle(distances, ranges));
}

/** Writes bytes as a JSON string. False if there is no room. */
export function writeBase64(source: usize, size: usize): bool {
  const length = ((size + 2) / 3) << 2;
  if (Output.lacks(length)) return false;
  Output.byte(Char.Quote);
  let at = Output.at;
  for (; size > 12; size -= 12) {
    v128.store(at, inline.always(encodeBlock(v128.load(source))));
    source += 12;
    at += 16;
  }
  v128.store(at, encodeBlock(Chars.first(source, size)));
  store<u16>(at + (size * 4 + 2) / 3, Char.Equals * 0x101);
  Output.at += length;
  Output.byte(Char.Quote);
  return true;
}

/** Turns the `length` characters at `Output.at` into bytes, in place. It takes both alphabets, padded or not. */
export function decodeBase64(length: usize): bool {
  const start = Output.at;
  if (length && !(length & 3) && Chars.at(start + length - 1) === Char.Equals) {
    length -= Chars.at(start + length - 2) === Char.Equals ? 2 : 1;
  }
  if ((length & 3) === 1) return false;
  v128.store(start + length, i8x16.splat(<i8>Char.UpperA));
  let target = start;
  for (let source = start; source < start + length; source += 16) {
    const chars = v128.load(source);
    const capitals = Lanes.within(chars, Char.UpperA, 26);
    const letters = Lanes.within(chars, Char.A, 26);
    const digits = Lanes.within(chars, Char.Zero, 10);
    const pluses = v128.or(Lanes.equal(chars, Char.Plus), Lanes.equal(chars, Char.Minus));
    const slashes = v128.or(Lanes.equal(chars, Char.Slash), Lanes.equal(chars, Char.Underscore));
    const signs = v128.or(pluses, slashes);
    if (!i8x16.all_true(v128.or(v128.or(capitals, letters), v128.or(digits, signs)))) return false;
    const distances = v128.or(v128.or(Lanes.where(capitals, -65), Lanes.where(letters, -71)), Lanes.where(digits, 4));
    // A chosen lane is -1, so a slash gets 63.
    const sextets = v128.bitselect(i8x16.sub(i8x16.splat(62), slashes), i8x16.add(chars, distances), signs);
    const pairs = v128.or(i16x8.shl(v128.and(sextets, i16x8.splat(0xff)), 6), i16x8.shr_u(sextets, 8));
    const triples = i32x4.dot_i16x8_s(pairs, i32x4.splat(0x11000));
    v128.store(target, i8x16.shuffle(triples, triples, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 3, 3, 3, 3));
    target += 12;
  }
  Output.at = start + ((length * 3) >> 2);
  return true;
}
