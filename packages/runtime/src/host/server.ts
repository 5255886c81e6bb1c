/** Text through `Buffer`, for Node, Deno and Bun. */

import { Buffer } from "node:buffer";
import type { TextAccess } from "#host";
import { strictUtf8 } from "./codecs";
import { decodeByHand, LONGEST_BY_HAND } from "./utf8-by-hand";

export { lenientUtf8, MissingCodecError, strictUtf8, utf8Encoder } from "./codecs";

export const SHORT_TEXT = 20;

export const FROM_BASE64 = 'Buffer.from(text, "base64")';

/** The native methods behind `toString` and `write`. They skip the handling of arguments, which costs as much again. */
interface NativeBuffer {
  latin1Slice(start: number, end: number): string;
  ucs2Slice(start: number, end: number): string;
  utf8Write(text: string, start: number, room: number): number;
}

export function accessText(buffer: ArrayBuffer): TextAccess {
  const bytes = Buffer.from(buffer);
  const { latin1Slice, utf8Write } = bytes as unknown as NativeBuffer;
  return {
    ascii: (start, end) => latin1Slice.call(bytes, start, end),
    write: (text, start, room) => utf8Write.call(bytes, text, start, room),
  };
}

export function accessUtf16(buffer: ArrayBuffer): TextAccess["ascii"] {
  const bytes = Buffer.from(buffer);
  const { ucs2Slice } = bytes as unknown as NativeBuffer;
  return (start, end) => ucs2Slice.call(bytes, start, end);
}

/** Latin-1 has a character for every byte. */
export function accessWindow(buffer: ArrayBuffer): TextAccess["ascii"] {
  return accessText(buffer).ascii;
}

export function readUtf8(bytes: Uint8Array, start: number, end: number): string {
  const text = end - start <= LONGEST_BY_HAND ? decodeByHand(bytes, start, end) : undefined;
  return text ?? strictUtf8.decode(bytes.subarray(start, end));
}
