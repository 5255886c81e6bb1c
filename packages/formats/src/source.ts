/** Text as it comes from a file, and places in it. */

import { DecodeError } from "@wiretable/runtime";
import type { Shape } from "@wiretable/runtime/message";
import { classOf, utf8Encoder } from "@wiretable/runtime/wire";

export function withoutBom(text: string): string {
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}

/** So many UTF-16 units are measured at a time, or one more to keep a pair whole. */
const PIECE = 4096;

function utf8Size(text: string): number {
  const target = new Uint8Array(PIECE * 4);
  let size = 0;
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = at + PIECE;
    if ((text.codePointAt(end - 1) as number) > 0xffff) end++;
    size += utf8Encoder.encodeInto(text.slice(at, end), target).written;
  }
  return size;
}

/** Throws if a text, or its UTF-8, is past `maxBytes`. */
export function checkSize({ descriptor, settings: { maxBytes } }: Shape, text: string | Uint8Array): void {
  const { length } = text;
  if (length > maxBytes || (length * 3 > maxBytes && typeof text === "string" && utf8Size(text) > maxBytes)) {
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
