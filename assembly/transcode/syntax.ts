/** The grammar of JSON. A function that reads a value starts at its first character, and stops just after its last. */

import { Output } from "./call";
import { Char, Chars, FALS, LOWER_CASE, NULL, TRUE } from "./char";
import { readDecimal } from "./read-number";
import { areDistinct, Span } from "./spans";

export class Json {
  /** The size of what `readString` has just read. */
  static size: u32 = 0;

  @inline static skipBlanks(position: usize): usize {
    return Chars.at(position) > <u32>Char.Space ? position : skipManyBlanks(position);
  }

  /** Passes a mark, and the blanks on each side. */
  @inline static after(position: usize, mark: Char): usize {
    if (Chars.at(position) !== mark) {
      position = skipManyBlanks(position);
      if (Chars.at(position) !== mark) return 0;
    }
    return Json.skipBlanks(position + 1);
  }

  /** After an item: goes to the start of the next, or stays at `closing` if there is none. */
  @inline static next(position: usize, closing: Char): usize {
    position = Json.skipBlanks(position);
    if (Chars.at(position) !== Char.Comma) return Chars.at(position) === closing ? position : 0;
    position = Json.skipBlanks(position + 1);
    return Chars.at(position) === closing ? 0 : position;
  }

  /** The end of `true` or `false`, or 0. */
  @inline static endOfBool(position: usize): usize {
    const word = load<u32>(position);
    if (word === TRUE) return position + 4;
    return word === FALS && Chars.at(position + 4) === Char.E ? position + 5 : 0;
  }
}

function skipManyBlanks(position: usize): usize {
  // A byte is blank if it is the one that this has at its low four bits.
  const blanks = i8x16(0x20, 0, 0, 0, 0, 0, 0, 0, 0, 0x09, 0x0a, 0, 0, 0x0d, 0, 0);
  while (true) {
    const block = v128.load(position);
    const count = ctz(~i8x16.bitmask(i8x16.eq(block, i8x16.swizzle(blanks, v128.and(block, i8x16.splat(15))))));
    position += count;
    if (count < 16) return position;
  }
}

/** The unit of an escape such as `\u00e9`, or -1. */
function unitAt(position: usize): i32 {
  if (Chars.at(position) !== Char.Backslash || Chars.at(position + 1) !== Char.U) return -1;
  let unit = 0;
  for (let index: usize = 2; index < 6; index++) {
    const digit = Chars.digitAt(position + index);
    const letter = (Chars.at(position + index) | LOWER_CASE) - Char.A;
    if (digit > 9 && letter > 5) return -1;
    unit = (unit << 4) | (digit < 10 ? digit : letter + 10);
  }
  return unit;
}

function writePoint(point: u32): void {
  if (point < 0x80) {
    Output.byte(point);
    return;
  }
  let following = 1 + u32(point >= 0x800) + u32(point >= 0x10000);
  Output.byte((0xff80 >> following) | (point >> (following * 6)));
  while (following--) Output.byte(0x80 | ((point >> (following * 6)) & 0x3f));
}

/** Writes the character of the escape at `position`. Half a surrogate pair is declined. */
function readEscape(position: usize): usize {
  let char = Chars.at(position + 1);
  if (char === Char.U) {
    let point = unitAt(position);
    if (<u32>(point - 0xd800) < 0x800) {
      position += 6;
      const low = <u32>(unitAt(position) - 0xdc00);
      if (point >= 0xdc00 || low >= 0x400) return 0;
      point = 0x10000 + ((point - 0xd800) << 10) + low;
    }
    if (point < 0) return 0;
    writePoint(point);
    return position + 6;
  }
  if (char === Char.N) char = Char.LineFeed;
  else if (char === Char.T) char = Char.Tab;
  else if (char === Char.R) char = Char.Return;
  else if (char === Char.B) char = 0x08;
  else if (char === Char.F) char = 0x0c;
  else if (char !== Char.Quote && char !== Char.Backslash && char !== Char.Slash) return 0;
  Output.byte(char);
  return position + 2;
}

function readLongString(position: usize): usize {
  const start = Output.at;
  while (true) {
    let at = Output.at;
    const last = Output.ceiling - 32;
    let special: u32 = 0;
    for (; at < last; at += 16) {
      const block = v128.load(position);
      v128.store(at, block);
      special = Chars.special(block);
      if (special) break;
      position += 16;
    }
    Output.at = at + ctz(special);
    if (Output.lacks(0)) return 0;
    position += ctz(special);
    if (Chars.at(position) === Char.Quote) break;
    position = Chars.at(position) === Char.Backslash ? readEscape(position) : 0;
    if (!position) return 0;
  }
  Json.size = <u32>(Output.at - start);
  Output.at = start;
  return position + 1;
}

/** Leaves the `Json.size` bytes of a string at `Output.at`, which does not move. There must be room for a vector. */
export function readString(position: usize): usize {
  if (Chars.at(position++) !== Char.Quote) return 0;
  const block = v128.load(position);
  v128.store(Output.at, block);
  const size = <u32>ctz(Chars.special(block) | 0x10000);
  Json.size = size;
  return Chars.at(position + size) === Char.Quote ? position + size + 1 : readLongString(position);
}

/** Passes the value of a key that is ignored. It must be valid, and repeat no key. */
export function skipValue(position: usize, depth: i32): usize {
  const first = Chars.at(position);
  if (first === Char.Quote) return readString(position);
  if (load<u32>(position) === NULL) return position + 4;
  if (first === Char.T || first === Char.F) return Json.endOfBool(position);
  if (first !== Char.OpenBrace && first !== Char.OpenBracket)
    return readDecimal(position + usize(first === Char.Minus));
  if (depth < 0) return 0;

  const closing = <Char>(first + 2);
  const base = Output.ceiling;
  position = Json.skipBlanks(position + 1);
  while (Chars.at(position) !== closing) {
    if (first === Char.OpenBrace) {
      position = readString(position);
      if (!position || !Span.push(Span.hashKey(Output.at, Json.size), 0, 0)) return 0;
      position = Json.after(position, Char.Colon);
    }
    if (position) position = skipValue(position, depth - 1);
    if (position) position = Json.next(position, closing);
    if (!position) return 0;
  }
  if (!areDistinct(base)) return 0;
  Output.ceiling = base;
  return position + 1;
}
