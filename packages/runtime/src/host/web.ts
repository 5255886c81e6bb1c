/** Text through the web's codecs, for the hosts that have no `Buffer`. */

import type { TextAccess } from "#host";
import { createDecoder, lenientUtf8, strictUtf8, utf8Encoder } from "./codecs";

export { lenientUtf8, MissingCodecError, strictUtf8, utf8Encoder } from "./codecs";

/** A call to `encodeInto` costs a browser as much as a hundred characters. */
export const SHORT_TEXT = 128;

const utf16 = /* @__PURE__ */ createDecoder("utf-16le", false);

export function accessText(buffer: ArrayBuffer): TextAccess {
  return {
    ascii: (start, end) => lenientUtf8.decode(new Uint8Array(buffer, start, end - start)),
    utf16: (start, end) => utf16.decode(new Uint8Array(buffer, start, end - start)),
    write: (text, start, room) => utf8Encoder.encodeInto(text, new Uint8Array(buffer, start, room)).written,
  };
}

/**
 * The web's "latin1" maps some bytes past U+00FF, which would double the size of the string and of all that is cut from
 * it. So the top bits are cleared in a copy, and that is read as ASCII. `buffer` has a word to spare after any range.
 */
export function accessWindow(buffer: ArrayBuffer): TextAccess["ascii"] {
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  const masked = new Int32Array(2048 + 2);
  const { ascii } = accessText(masked.buffer);
  return (start, end) => {
    const first = start >> 2;
    const count = ((end + 3) >> 2) - first;
    for (let index = 0; index < count; index++) masked[index] = words[first + index] & 0x7f7f7f7f;
    return ascii(start & 3, end - first * 4);
  };
}

export function readUtf8(bytes: Uint8Array, start: number, end: number): string {
  return strictUtf8.decode(bytes.subarray(start, end));
}
