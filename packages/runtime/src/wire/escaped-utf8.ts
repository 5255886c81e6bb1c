/**
 * Strings that the schema does not require to be UTF-8, as in proto2. Each bad byte stands in the text as an escape: the
 * lone surrogate U+DC80 to U+DCFF. No valid UTF-8 reads as a lone surrogate, so the bytes can always be had again.
 */

import { REPLACEMENT } from "./characters";
import { lenientUtf8, utf8Encoder } from "./utf8";

const ESCAPE_OF_ZERO = 0xdc00;

/** With the flag `u`, it does not match the second half of a pair. */
const ESCAPE = /[\udc80-\udcff]/gu;

/** The least code point that takes so many bytes. */
const LEAST = [0, 0, 0x80, 0x800, 0x10000];

/** Few enough arguments for one call on any host. */
const CHUNK = 4096;

export function decodeEscaping(bytes: Uint8Array): string {
  let text = lenientUtf8.decode(bytes);
  if (!text.includes(REPLACEMENT)) return text;
  text = "";
  const points: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    const first = bytes[at];
    const size = first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    let point = size > 1 ? first & (0xff >> size) : first;
    let isValid = first < 0x80 || size > 1;
    for (let index = 1; index < size; index++) {
      isValid &&= bytes[at + index] >> 6 === 2;
      point = (point << 6) | (bytes[at + index] & 0x3f);
    }
    isValid &&= point >= LEAST[size] && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
    at += isValid ? size : 1;
    if (points.push(isValid ? point : ESCAPE_OF_ZERO + first) === CHUNK) {
      text += String.fromCodePoint(...points.splice(0));
    }
  }
  return text + String.fromCodePoint(...points);
}

export const escapingUtf8 = { decode: decodeEscaping };

export function hasEscapes(text: string): boolean {
  return text.search(ESCAPE) >= 0;
}

/** Any other lone surrogate becomes U+FFFD. */
export function encodeEscaped(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length * 3);
  let size = 0;
  let copied = 0;
  const copyUpTo = (end: number): void => {
    if (end > copied) size += utf8Encoder.encodeInto(text.slice(copied, end), bytes.subarray(size)).written;
    copied = end + 1;
  };
  for (const { index } of text.matchAll(ESCAPE)) {
    copyUpTo(index);
    bytes[size++] = text.charCodeAt(index) - ESCAPE_OF_ZERO;
  }
  copyUpTo(text.length);
  return bytes.subarray(0, size);
}
