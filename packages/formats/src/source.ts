/** Text as it comes from a file, and places in it. */

import { classOf } from "@wiretable/runtime";

export function withoutBom(text: string): string {
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}

/** The text that `caller` was given to read. */
export function sourceOf(text: string, caller: string): string {
  if (typeof text !== "string") throw new TypeError(`${caller} takes a string, got ${classOf(text)}`);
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
