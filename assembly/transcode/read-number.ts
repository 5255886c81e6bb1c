/** Reads the numbers of JSON, bare or in quotes. A quoted one is declined unless it would be valid without them. */

import { Op } from "../../packages/runtime/src/abi/op";
import { Char, Chars, INFINITY, LOWER_CASE, NAN } from "./char";
import { Decimal, nearestDouble } from "./decimal";

/** What was last read. */
export class Parsed {
  /** Negative ones are in two's complement. */
  static integer: u64 = 0;
  static double: f64 = 0;
  /** `Decimal` lacks some last digits that are not all zero. */
  static isCut: bool = false;
}

const TEN_TO_10: u64 = 10_000_000_000;
const TEN_TO_15: u64 = 1_000_000_000_000_000;
const TEN_TO_18: u64 = 1_000_000_000_000_000_000;
/** A tenth of 2^64, rounded down. The last digit of 2^64 is 6. */
const LAST_TENTH: u64 = 1_844_674_407_370_955_161;
const LARGEST_EXPONENT: i32 = 100_000;

class Eight {
  @inline static areDigits(chars: u64): bool {
    return !(((chars + 0x4646464646464646) | (chars - 0x3030303030303030)) & 0x8080808080808080);
  }

  /** Joins the digits in pairs, then fours, then eights. */
  @inline static value(chars: u64): u64 {
    const digits = chars & 0x0f0f0f0f0f0f0f0f;
    const pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    const fours = (pairs * 100 + (pairs >> 16)) & 0x0000ffff0000ffff;
    return (fours * 10000 + (fours >> 32)) & 0xffffffff;
  }
}

/** Reads a number that has no sign into `Decimal`, which takes up to 19 digits. */
export function readDecimal(position: usize): usize {
  let digits: u64 = 0;
  let exponent = 0;
  let isCut = false;
  if (Chars.digitAt(position) > 9) return 0;
  if (Chars.at(position) === Char.Zero) position++;
  else {
    for (let digit = Chars.digitAt(position); digit < 10; digit = Chars.digitAt(++position)) {
      if (digits < TEN_TO_18) digits = digits * 10 + digit;
      else {
        exponent++;
        if (digit) isCut = true;
      }
    }
  }
  if (Chars.at(position) === Char.Point) {
    if (Chars.digitAt(++position) > 9) return 0;
    for (; digits < TEN_TO_10 && Eight.areDigits(load<u64>(position)); position += 8) {
      digits = digits * 100_000_000 + Eight.value(load<u64>(position));
      exponent -= 8;
    }
    for (let digit = Chars.digitAt(position); digit < 10; digit = Chars.digitAt(++position)) {
      if (digits < TEN_TO_18) {
        digits = digits * 10 + digit;
        exponent--;
      } else if (digit) isCut = true;
    }
  }
  if ((Chars.at(position) | LOWER_CASE) === Char.E) {
    const sign = Chars.at(++position);
    if (sign === Char.Minus || sign === Char.Plus) position++;
    if (Chars.digitAt(position) > 9) return 0;
    let written = 0;
    for (let digit = Chars.digitAt(position); digit < 10; digit = Chars.digitAt(++position)) {
      written = written * 10 + digit;
      if (written > LARGEST_EXPONENT) return 0;
    }
    exponent += sign === Char.Minus ? -written : written;
  }
  Decimal.digits = digits;
  Decimal.exponent = exponent;
  Parsed.isCut = isCut;
  return position;
}

class Quotes {
  @inline static close(position: usize, isQuoted: bool): usize {
    return !isQuoted ? position : Chars.at(position) === Char.Quote ? position + 1 : 0;
  }
}

/** Sets `Parsed.double`. */
export function readDouble(position: usize): usize {
  if (load<u32>(position) === NAN) {
    Parsed.double = NaN;
    return Quotes.close(position + 4, true);
  }
  const isQuoted = Chars.at(position) === Char.Quote;
  position += usize(isQuoted);
  const isNegative = Chars.at(position) === Char.Minus;
  position += usize(isNegative);
  let magnitude: f64 = Infinity;
  if (isQuoted && load<u64>(position) === INFINITY) position += 8;
  else {
    position = inline.always(readDecimal(position));
    if (!position) return 0;
    magnitude = nearestDouble(Decimal.digits, Decimal.exponent);
    if (Number.isNaN(magnitude)) return 0;
    // The number lies between the two, so if they round alike, so does it.
    if (Parsed.isCut && magnitude !== nearestDouble(Decimal.digits + 1, Decimal.exponent)) return 0;
  }
  Parsed.double = isNegative ? -magnitude : magnitude;
  return Quotes.close(position, isQuoted);
}

/** For a spelling such as `1.0` or `1e3`. Up to 15 digits, a decimal is whole just if its double is. */
function readWholeDecimal(position: usize): usize {
  position = readDecimal(position);
  if (!position || Decimal.digits >= TEN_TO_15) return 0;
  const value = nearestDouble(Decimal.digits, Decimal.exponent);
  if (floor(value) !== value || value >= <f64>TEN_TO_15 || (value === 0 && Decimal.digits)) return 0;
  Parsed.integer = <i64>value;
  return position;
}

/** The greatest magnitude that an op holds. */
function limitOf(op: Op, isNegative: bool): u64 {
  if (op === Op.Uint32 || op === Op.Fixed32) return isNegative ? 0 : u32.MAX_VALUE;
  if (op === Op.Uint64 || op === Op.Fixed64) return isNegative ? 0 : u64.MAX_VALUE;
  return (op >= Op.Int64 && op <= Op.Sfixed64 ? <u64>i64.MAX_VALUE : <u64>i32.MAX_VALUE) + u64(isNegative);
}

/** Sets `Parsed.integer`, which is in the range of `op`. With `isKey`, it must be spelled as JavaScript would. */
export function readInteger(position: usize, op: Op, isKey: bool): usize {
  const isQuoted = Chars.at(position) === Char.Quote;
  position += usize(isQuoted);
  const isNegative = Chars.at(position) === Char.Minus;
  position += usize(isNegative);
  const start = position;
  let magnitude = <u64>Chars.digitAt(position++);
  if (magnitude > 9) return 0;
  if (magnitude) {
    for (; magnitude < TEN_TO_10 && Eight.areDigits(load<u64>(position)); position += 8) {
      magnitude = magnitude * 100_000_000 + Eight.value(load<u64>(position));
    }
    for (let digit = Chars.digitAt(position); digit < 10; digit = Chars.digitAt(++position)) {
      if (magnitude >= LAST_TENTH && (magnitude > LAST_TENTH || digit > 5)) return 0;
      magnitude = magnitude * 10 + digit;
    }
  } else if (isNegative && isKey) return 0;
  const next = Chars.at(position);
  if (next === Char.Point || (next | LOWER_CASE) === Char.E) {
    position = isKey ? 0 : readWholeDecimal(start);
    if (!position) return 0;
    magnitude = Parsed.integer;
  }
  if ((isNegative || magnitude > <u64>i32.MAX_VALUE) && magnitude > inline.always(limitOf(op, isNegative))) return 0;
  Parsed.integer = isNegative ? -magnitude : magnitude;
  return Quotes.close(position, isQuoted);
}
