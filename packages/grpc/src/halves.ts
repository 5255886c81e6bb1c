/** 64-bit integers as two signed 32-bit halves, to and from numbers and decimal strings with no `bigint` between. */

const TWO_TO_32 = 2 ** 32;

/** Rounds what a number cannot hold. */
export function toNumber(low: number, high: number, unsigned: boolean): number {
  return high === 0 ? low >>> 0 : (unsigned ? high >>> 0 : high) * TWO_TO_32 + (low >>> 0);
}

export function toDecimal(low: number, high: number, unsigned: boolean): string {
  if (high === 0 && low >= 0) return `${low}`;
  halves[0] = low;
  halves[1] = high;
  return `${(unsigned ? unsignedWhole : whole)[0]}`;
}

/** Where `parseDecimal` and `split` leave their result: the low half, then the high one. */
export const halves = new Int32Array(2);
const whole = new BigInt64Array(halves.buffer);
const unsignedWhole = new BigUint64Array(halves.buffer);

export function split(value: bigint): void {
  whole[0] = value;
}

/** So many digits times a half still fit in a number. */
const TAIL_DIGITS = 6;
const MOST_DIGITS = 20;
const MINUS = 0x2d;
const ZERO = 0x30;

/** False unless `text` is up to 20 digits, with or without a minus sign. What is out of range wraps around. */
export function parseDecimal(text: string): boolean {
  const { length } = text;
  const first = text.charCodeAt(0) === MINUS ? 1 : 0;
  if (length === first || length - first > MOST_DIGITS) return false;
  let head = 0;
  let tail = 0;
  for (let at = first; at < length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return false;
    if (at < length - TAIL_DIGITS) head = head * 10 + digit;
    else tail = tail * 10 + digit;
  }
  const sum = (head >>> 0) * 10 ** TAIL_DIGITS + tail;
  const low = sum | 0;
  const high = (Math.floor(head / TWO_TO_32) * 10 ** TAIL_DIGITS + Math.floor(sum / TWO_TO_32)) | 0;
  halves[0] = first ? -low : low;
  halves[1] = first ? ~high + (low ? 0 : 1) : high;
  return true;
}
