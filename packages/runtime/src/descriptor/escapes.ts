/** C's escapes, which string literals and the defaults of `bytes` fields use. */

import { utf8Encoder } from "../wire/utf8";

const CONTROL_CODES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** The byte for a backslash and one character, as in `\n` and `\"`. */
export function escapedByte(character: string): number {
  return CONTROL_CODES[character] ?? character.charCodeAt(0);
}

const ESCAPE_OR_TEXT = /\\([0-7]{1,3})|\\x([\da-f]{1,2})|\\(.)|[^\\]+/gis;

export function unescapeBytes(text: string): Uint8Array {
  const bytes: number[] = [];
  for (const [plain, octal, hex, character] of text.matchAll(ESCAPE_OR_TEXT)) {
    if (octal) bytes.push(Number.parseInt(octal, 8));
    else if (hex) bytes.push(Number.parseInt(hex, 16));
    else if (character) bytes.push(escapedByte(character));
    else for (const byte of utf8Encoder.encode(plain)) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}
