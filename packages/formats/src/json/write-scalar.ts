/** The scalars whose JSON text takes some working out. */

import { scratch, toBase64 } from "@wiretable/runtime/wire";
import { checkLength } from "../longest-text";
import { Char } from "./char";
import type { TextBuffer } from "./text-buffer";

/** The powers of ten that a double holds exactly. */
const POWERS = /* @__PURE__ */ Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

export function base64Of(bytes: Uint8Array): string {
  checkLength(Math.ceil(bytes.length / 3) * 4);
  return toBase64(bytes);
}

export function writeLong(buffer: TextBuffer, value: bigint, signed: boolean): void {
  // Taking the halves from memory costs a fraction of `Number(value)`.
  scratch.setBigInt64(0, value, true);
  const high = signed ? scratch.getInt32(4, true) : scratch.getUint32(4, true);
  const number = high * 2 ** 32 + scratch.getUint32(0, true);
  buffer.char(Char.Quote);
  if (Number.isSafeInteger(number)) buffer.integer(number);
  else buffer.ascii(`${value}`);
  buffer.char(Char.Quote);
}

/**
 * Writes a number that has few decimal places, as prices and readings do, or else gives false. No two decimals of up to
 * 15 digits are the same double, so one that gives the value back is just what `String` would have found.
 */
function writeShortDecimal(buffer: TextBuffer, value: number): boolean {
  const magnitude = Math.abs(value);
  let places = magnitude < 1e6 ? 9 : 6;
  const scale = POWERS[places];
  const scaled = Math.floor(magnitude * scale + 0.5);
  if (magnitude < 1e-6 || magnitude >= 1e9 || scaled / scale !== magnitude) return false;
  const whole = Math.floor(magnitude);
  let fraction = (scaled - whole * scale) | 0;
  for (; fraction % 1000 === 0; places -= 3) fraction = (fraction / 1000) | 0;
  for (; fraction % 10 === 0; places--) fraction = (fraction / 10) | 0;
  if (value < 0) buffer.char(Char.Minus);
  buffer.small(whole | 0);
  buffer.char(Char.Point);
  buffer.digits(fraction, places);
  return true;
}

/** Writes a finite number. */
export function writeDouble(buffer: TextBuffer, value: number): void {
  if (Object.is(value, -0)) buffer.ascii("-0");
  else if (Number.isSafeInteger(value)) buffer.integer(value);
  else if (!writeShortDecimal(buffer, value)) buffer.ascii(`${value}`);
}

/** Nine digits tell any two floats apart. Fewer than six need not be tried: rounding to six finds those decimals too. */
const enum FloatDigits {
  Fewest = 6,
  Most = 9,
}

/**
 * A number with few digits that is still the same `float`: `0.1` for `0.10000000149011612`. The transcoder's `writeFloat`
 * takes the same steps, so change both.
 */
export function shortenFloat(float: number): number {
  if (!float || !Number.isFinite(float)) return float;
  const wholeDigits = Math.floor(Math.log10(Math.abs(float))) + 1;
  for (let digits = FloatDigits.Fewest; digits <= FloatDigits.Most; digits++) {
    // Dividing two exact doubles gives the double nearest to the decimal, as parsing it would at ten times the cost.
    const scale = POWERS[digits - wholeDigits];
    const rounded = scale ? Math.round(float * scale) / scale : Number(float.toPrecision(digits));
    if (Math.fround(rounded) === float) return rounded;
  }
  return float;
}
