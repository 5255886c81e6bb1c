/** 64-bit integers as two signed 32-bit halves, which spares generated code a `bigint` for each value. */

const TWO_TO_32 = 2 ** 32;

/** Rounds what a number cannot hold. */
export function toNumber(low: number, high: number, unsigned: boolean): number {
  return high === 0 ? low >>> 0 : (unsigned ? high >>> 0 : high) * TWO_TO_32 + (low >>> 0);
}

const halves = new Int32Array(2);
const signedWhole = new BigInt64Array(halves.buffer);
const unsignedWhole = new BigUint64Array(halves.buffer);

export function toDecimal(low: number, high: number, unsigned: boolean): string {
  if (high === 0 && low >= 0) return `${low}`;
  halves[0] = low;
  halves[1] = high;
  return `${(unsigned ? unsignedWhole : signedWhole)[0]}`;
}

const MINUS = 0x2d;
const ZERO = 0x30;

/** The number in up to 9 digits, or -1 if some character is no digit. */
function readDigits(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    number = (number * 10 + digit) | 0;
  }
  return number;
}

/** False unless `text` is up to 20 digits, with or without a minus sign. What is out of range wraps around. */
function parseDecimal(text: string, words: Int32Array, at: number): boolean {
  const { length } = text;
  const first = length && text.charCodeAt(0) === MINUS ? 1 : 0;
  if (length === first || length - first > 20) return false;
  // The last 6 digits are the tail. A number holds the other 14 exactly, and also a half times a million.
  const tailAt = Math.max(first, length - 6);
  const middleAt = Math.max(first, length - 15);
  const top = readDigits(text, first, middleAt);
  const middle = readDigits(text, middleAt, tailAt);
  const tail = readDigits(text, tailAt, length);
  if ((top | middle | tail) < 0) return false;
  const head = top * 1e9 + middle;
  const sum = (head >>> 0) * 1e6 + tail;
  const low = sum | 0;
  const high = (Math.imul(head / TWO_TO_32, 1e6) + ((sum / TWO_TO_32) | 0)) | 0;
  words[at] = first ? -low : low;
  words[at + 1] = first ? ~high + (low ? 0 : 1) : high;
  return true;
}

/** Takes a `Long`, a plain decimal string and a safe integer that is not negative. The rest is left to `coerce`. */
export function toHalves(value: unknown, words: Int32Array, at: number): boolean {
  if (typeof value === "string") return parseDecimal(value, words, at);
  if (typeof value === "object" && value !== null) {
    const { low, high } = value as { low: unknown; high: unknown };
    if (typeof low !== "number" || typeof high !== "number") return false;
    words[at] = low;
    words[at + 1] = high;
    return true;
  }
  if (!Number.isSafeInteger(value) || (value as number) < 0) return false;
  words[at] = value as number;
  words[at + 1] = (value as number) / TWO_TO_32;
  return true;
}
