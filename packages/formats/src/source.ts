/** Text as it comes from a file, and places in it. */

import { DecodeError } from "@wiretable/runtime";
import type { Shape } from "@wiretable/runtime/message";
import { classOf, utf8Encoder } from "@wiretable/runtime/wire";

export function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, "");
}

/** A UTF-16 unit takes at most three bytes, so most texts need not be measured. */
function isLonger(text: string, maxBytes: number): boolean {
  // The target has room for one more character, of any size.
  return text.length * 3 > maxBytes && utf8Encoder.encodeInto(text, new Uint8Array(maxBytes + 4)).written > maxBytes;
}

/** Throws if a text, or its UTF-8, is past `maxBytes`. */
export function checkSize({ descriptor, settings: { maxBytes } }: Shape, text: string | Uint8Array): void {
  if (text.length > maxBytes || (typeof text === "string" && isLonger(text, maxBytes))) {
    throw new DecodeError("max-bytes", descriptor.fullName, `longer than maxBytes (${maxBytes})`, 0);
  }
}

/** The text that `caller` was given to read. */
export function sourceOf(shape: Shape, text: string, caller: string): string {
  if (typeof text !== "string") throw new TypeError(`${caller} takes a string, got ${classOf(text)}`);
  checkSize(shape, text);
  return withoutBom(text);
}

/** Read as UTF-8, such a file has a NUL beside each ASCII character. */
export function seemsUtf16(text: string): boolean {
  return text.slice(0, 4).includes("\0");
}

/** The line and column of an offset, both counted from 1. */
export function locate(source: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let at = source.indexOf("\n"); at >= 0 && at < offset; at = source.indexOf("\n", lineStart)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
