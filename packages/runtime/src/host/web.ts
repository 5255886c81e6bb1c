/** Text through the web's codecs, for the hosts that have no `Buffer`. */

import type { TextAccess } from "#host";
import { createDecoder, encodeInto, lenientUtf8, strictUtf8 } from "./codecs";

export { lenientUtf8, MissingCodecError, strictUtf8, utf8Encoder } from "./codecs";

/** A call to `encodeInto` costs a browser as much as a hundred characters. */
export const SHORT_TEXT = 128;

export const FROM_BASE64 = "Uint8Array.fromBase64";

const utf16 = /* @__PURE__ */ createDecoder("utf-16le", false);

export function accessText(buffer: ArrayBuffer): TextAccess {
  return {
    ascii: (start, end) => lenientUtf8.decode(new Uint8Array(buffer, start, end - start)),
    write: (text, start, room) => encodeInto(text, new Uint8Array(buffer, start, room)).written,
  };
}

export function accessUtf16(buffer: ArrayBuffer): TextAccess["ascii"] {
  return (start, end) => utf16.decode(new Uint8Array(buffer, start, end - start));
}

/**
 * The web's "latin1" maps some bytes past U+00FF, which would double the size of the string and of all that is cut from
 * it. So the top bits are cleared in a copy, and that is read as ASCII. `buffer` has a word to spare after any range.
 */
export function accessWindow(buffer: ArrayBuffer): TextAccess["ascii"] {
  const source = new DataView(buffer);
  const masked = new DataView(new ArrayBuffer(512));
  // One for each length, so that a window makes no object but its string.
  const views: Uint8Array[] = [];
  return (start, end) => {
    const length = end - start;
    for (let at = 0; at < length; at += 4) masked.setInt32(at, source.getInt32(start + at, true) & 0x7f7f7f7f, true);
    views[length] ??= new Uint8Array(masked.buffer, 0, length);
    return lenientUtf8.decode(views[length]);
  };
}

export function readUtf8(bytes: Uint8Array, start: number, end: number): string {
  return strictUtf8.decode(bytes.subarray(start, end));
}
