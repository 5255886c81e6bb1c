/** Makes the strings of a one-pass decode. */

import { readUtf8 } from "#host";
import { PageBytes } from "../../abi/record";
import { decline } from "../shared/signals";
import { input } from "./input";

/** Up to this length, one call of `fromCharCode` is quicker than a native call, though slower than a slice. */
const SHORT = 12;

/** With no more input left than this, too few strings can follow a short one for a window to pay. */
const SHORT_REST = 40;

/** Where the first byte from `at` lies that is not ASCII. If none lies before `end`, `end` or up to three more. */
function endOfAscii(at: number, end: number): number {
  const { view } = input;
  for (; at < end; at += 4) {
    const high = view.getInt32(at, true) & 0x80808080;
    if (high) return at + ((31 - Math.clz32(high & -high)) >> 3);
  }
  return at;
}

function shortAscii(u8: Uint8Array, at: number, length: number): string {
  const { fromCharCode } = String;
  // biome-ignore format: a list of bytes reads best in few lines
  const a = u8[at], b = u8[at + 1], c = u8[at + 2], d = u8[at + 3], e = u8[at + 4], f = u8[at + 5];
  // biome-ignore format: as above
  const g = u8[at + 6], h = u8[at + 7], i = u8[at + 8], j = u8[at + 9], k = u8[at + 10], l = u8[at + 11];
  // biome-ignore format: a table
  switch (length) {
    case 0: return "";
    case 1: return fromCharCode(a);
    case 2: return fromCharCode(a, b);
    case 3: return fromCharCode(a, b, c);
    case 4: return fromCharCode(a, b, c, d);
    case 5: return fromCharCode(a, b, c, d, e);
    case 6: return fromCharCode(a, b, c, d, e, f);
    case 7: return fromCharCode(a, b, c, d, e, f, g);
    case 8: return fromCharCode(a, b, c, d, e, f, g, h);
    case 9: return fromCharCode(a, b, c, d, e, f, g, h, i);
    case 10: return fromCharCode(a, b, c, d, e, f, g, h, i, j);
    case 11: return fromCharCode(a, b, c, d, e, f, g, h, i, j, k);
    default: return fromCharCode(a, b, c, d, e, f, g, h, i, j, k, l);
  }
}

/** Decodes text that is not ASCII. What invalid UTF-8 means depends on the field, and is left to the reference. */
function decodeUtf8(start: number, end: number): string {
  input.nonAsciiBytes += end - start;
  try {
    return readUtf8(input.u8, start, end);
  } catch {
    return decline();
  }
}

/** A string that shares memory with no other. */
export function readOwnString(start: number, end: number): string {
  if (endOfAscii(start, end) < end) return decodeUtf8(start, end);
  return end - start <= SHORT ? shortAscii(input.u8, start, end - start) : input.text.ascii(start, end);
}

/**
 * One native call makes a string of a window of the input, and the ASCII strings in that are slices of it. Most tags and
 * lengths are ASCII too, so one test often serves a run of strings.
 */
export function readString(start: number, end: number): string {
  if (end > input.runEnd) {
    const length = end - start;
    const isPast = end > input.windowEnd;
    const isLone = length <= SHORT ? input.length - start <= SHORT_REST : length > PageBytes.LongestShared;
    if (!length || (isPast && isLone)) return readOwnString(start, end);
    const windowEnd = isPast ? Math.min(start + PageBytes.Shared, input.length) : input.windowEnd;
    const runEnd = Math.min(endOfAscii(start, windowEnd), windowEnd);
    if (end > runEnd) return decodeUtf8(start, end);
    input.runEnd = runEnd;
    if (isPast) {
      input.windowStart = start;
      input.windowEnd = windowEnd;
      input.window = input.readWindow(start, windowEnd);
    }
  }
  return input.window.slice(start - input.windowStart, end - input.windowStart);
}
