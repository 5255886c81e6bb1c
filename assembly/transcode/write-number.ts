/** Numbers as JavaScript prints them. Each function writes at `at`, within `Gap.AfterOutput`, and returns the end. */

import { Power } from "../../packages/runtime/src/abi/transcoder";
import { Char, INFINITY, NAN } from "./char";
import { Decimal, findShortest, nearestDouble, Ten } from "./decimal";

const EIGHT_ZEROS: u64 = 0x3030303030303030;
export const TEN_TO_8: u64 = 100_000_000;
const TWO_TO_53: f64 = 9007199254740992;

export class Digits {
  /** The eight digits of a number below 10^8, first in the lowest byte. Each step halves all the groups at once. */
  @inline static eight(value: u32): u64 {
    const upper = value / 10000;
    const fours = <u64>upper | ((<u64>(value - upper * 10000)) << 32);
    const hundreds = ((fours * 10486) >> 20) & 0x0000007f0000007f;
    const pairs = hundreds | ((fours - hundreds * 100) << 16);
    const tens = ((pairs * 103) >> 10) & 0x000f000f000f000f;
    return tens | ((pairs - tens * 10) << 8) | EIGHT_ZEROS;
  }

  /** As `short`, with one step less. */
  @inline static upToFour(at: usize, value: u32): usize {
    const hundreds = (value * 10486) >> 20;
    const pairs = hundreds | ((value - hundreds * 100) << 16);
    const tens = ((pairs * 103) >> 10) & 0x000f000f;
    const digits = tens | ((pairs - tens * 10) << 8);
    const unused = ctz(digits | (1 << 24)) & 24;
    store<u32>(at, (digits | <u32>EIGHT_ZEROS) >> unused);
    return at + 4 - (unused >> 3);
  }

  /** A number below 10^8, with no zeros before it. */
  @inline static short(at: usize, value: u32): usize {
    if (value < 10000) return Digits.upToFour(at, value);
    const digits = Digits.eight(value);
    const unused = ctz((digits ^ EIGHT_ZEROS) | ((<u64>1) << 56)) & 56;
    store<u64>(at, digits >> unused);
    return at + 8 - <usize>(unused >> 3);
  }
}

export function writeUnsigned(at: usize, value: u64): usize {
  if (value < TEN_TO_8) return Digits.short(at, <u32>value);
  const upper = value / TEN_TO_8;
  at = upper < TEN_TO_8 ? Digits.short(at, <u32>upper) : writeUnsigned(at, upper);
  store<u64>(at, Digits.eight(<u32>(value - upper * TEN_TO_8)));
  return at + 8;
}

export function writeSigned(at: usize, value: i64): usize {
  store<u8>(at, Char.Minus);
  return inline.always(writeUnsigned(at + usize(value < 0), abs(value)));
}

/** Puts a point before the last digits, of which there are at most 16. */
function insertPoint(at: usize): void {
  v128.store(at, v128.load(at), 1);
  store<u8>(at, Char.Point);
}

/** `digits` is from 1 to 10^17 - 1. */
function writeDecimal(at: usize, digits: u64, exponent: i32): usize {
  let end = writeUnsigned(at, digits);
  const point = <i32>(end - at) + exponent;
  const zeros = i8x16.splat(<i8>Char.Zero);
  end -= min(clz(~i8x16.bitmask(i8x16.eq(v128.load(end - 16), zeros)) << 16), 16);

  if (point > 21 || point <= -6) {
    if (end > at + 1) {
      insertPoint(at + 1);
      end++;
    }
    store<u8>(end, Char.E);
    store<u8>(end, point > 0 ? Char.Plus : Char.Minus, 1);
    return writeUnsigned(end + 2, abs(point - 1));
  }
  if (point <= 0) {
    const shift = <usize>(2 - point);
    const first = v128.load(at);
    store<u8>(at + shift, load<u8>(at, 16), 16);
    store<u64>(at, EIGHT_ZEROS);
    store<u8>(at, Char.Point, 1);
    v128.store(at + shift, first);
    return end + shift;
  }
  if (at + point < end) {
    inline.always(insertPoint(at + point));
    return end + 1;
  }
  v128.store(end, zeros);
  v128.store(end, zeros, 16);
  return at + point;
}

function writeNotFinite(at: usize, value: f64): usize {
  store<u32>(at, NAN);
  if (Number.isNaN(value)) {
    at += 4;
  } else {
    store<u8>(++at, Char.Minus);
    at += usize(value < 0);
    store<u64>(at, INFINITY);
    at += 8;
  }
  store<u8>(at, Char.Quote);
  return at + 1;
}

/** Negative zero keeps its sign. What is not finite becomes a string. */
export function writeDouble(at: usize, value: f64): usize {
  if (!Number.isFinite(value)) return writeNotFinite(at, value);
  store<u8>(at, Char.Minus);
  at += <usize>(reinterpret<u64>(value) >> 63);
  const magnitude = abs(value);
  if (magnitude < TWO_TO_53 && floor(magnitude) === magnitude) return writeUnsigned(at, <i64>magnitude);
  // Many doubles were once short decimals. `scaled` has 14 or 15 digits, and only one decimal that short can read back
  // as a given double. So if this one does, it is the shortest, but for its last zeros.
  const places = 13 - Ten.below(<i32>(reinterpret<u64>(magnitude) >> 52) - 1023, false);
  if (<u32>places <= <u32>Power.Exact) {
    const scaled = nearest(magnitude * Ten.to(places));
    if (scaled / Ten.to(places) === magnitude) return writeDecimal(at, <i64>scaled, -places);
  }
  findShortest(magnitude);
  return writeDecimal(at, Decimal.digits, Decimal.exponent);
}

/** Sets `Decimal` to `magnitude.toPrecision(count)`. False if it is too near a tie to tell. */
function roundToDigits(magnitude: f64, count: i32): bool {
  findShortest(magnitude);
  const digits = Decimal.digits;
  let unit: u64 = 1;
  for (const bound = <u64>Ten.to(count); digits >= unit * bound; unit *= 10) Decimal.exponent++;
  const twiceRest = (digits % unit) << 1;
  Decimal.digits = digits / unit + u64(twiceRest >= unit);
  // In this range the shortest decimal of a float is its exact value, so that a tie is a true one.
  return twiceRest !== unit || (magnitude >= 1e6 && magnitude < TWO_TO_53);
}

/** The digits before the point, less the zeros after it. It may be one too few outside 10^-22 to 10^22. */
function wholeDigitsOf(magnitude: f64): i32 {
  const least = Ten.below(<i32>(reinterpret<u64>(magnitude) >> 52) - 1023, false) + 1;
  if (abs(least) > Power.Exact) return least;
  return least + i32(magnitude >= (least < 0 ? 1 / Ten.to(-least) : Ten.to(least)));
}

/** Follows `shortenFloat` of packages/formats step by step, since the two must choose the same digits. 0 to decline. */
export function writeFloat(at: usize, float: f32): usize {
  const value = <f64>float;
  if (value === 0 || !Number.isFinite(value)) return writeDouble(at, value);
  const magnitude = abs(value);
  const wholeDigits = wholeDigitsOf(magnitude);
  for (let count = 6; count <= 9; count++) {
    const places = count - wholeDigits;
    let rounded: f64;
    if (<u32>places <= <u32>Power.Exact) {
      const scaled = abs(floor(value * Ten.to(places) + 0.5));
      rounded = scaled / Ten.to(places);
      Decimal.digits = <i64>scaled;
      Decimal.exponent = -places;
    } else {
      if (!roundToDigits(magnitude, count)) return 0;
      rounded = nearestDouble(Decimal.digits, Decimal.exponent);
      if (Number.isNaN(rounded)) return 0;
    }
    if (<f32>rounded === abs(float)) {
      store<u8>(at, Char.Minus);
      return writeDecimal(at + usize(value < 0), Decimal.digits, Decimal.exponent);
    }
  }
  return writeDouble(at, value);
}
