/** The tokens of `.proto` files and of the text format, which differ in their comments and little else. */

import { clip } from "@wiretable/runtime";
import { escapedByte } from "@wiretable/runtime/descriptor";
import { decodeEscaping, encodeEscaped, hasEscapes, strictUtf8, utf8Encoder } from "@wiretable/runtime/wire";
import { MissingCodecError } from "#host";
import { locate } from "../source";

export const enum Token {
  End,
  Identifier,
  /** Decimal, octal or hexadecimal. A sign is a token of its own. */
  Integer,
  Float,
  String,
  /** Any other printable ASCII character. */
  Symbol,
}

/** Makes the error for a fault at an offset in the text. */
export type Explain = (problem: string, offset: number) => Error;

/** Hears of a fault that protobufjs passes over. If it returns, the text is read as protobufjs reads it. */
export type Tolerate = (problem: string, offset: number) => void;

// Sticky expressions run as native code from their first use, which a loop over characters does not. Each repeated
// group has a bound, so that no input can exhaust the stack on which they backtrack.
const PROTO_BLANK = /[ \t-\r]*(?:\/\/[^\n\0]*[ \t-\r]*){0,99}/y;
const TEXT_BLANK = /[ \t-\r]*(?:#[^\n\0]*[ \t-\r]*){0,99}/y;
const WORD = /\w*/y;
const INTEGER = /(?:0x[\da-f]+|0[0-7]*|[1-9]\d*)(?![\w.])/iy;
const FLOAT = /(?!0\d)(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?f?(?![\w.])/iy;
const ZERO_PADDED = /\d+(?:\.\d*)?(?:e[+-]?\d+)?(?![\w.])/iy;
const PLAIN = /[^"'\\\n\0]*/y;
const ESCAPE = /\\(?:[abfnrtv\\?'"]|[0-7]{1,3}|[xX][\da-fA-F]{1,2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const SURROGATE_PAIR = /\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}/y;

/** protoc refuses a NUL even in a comment. */
const RAW_NUL = "a NUL character is allowed only as the escape \\0 in a string";

const NOT_CLOSED = "the string is not closed on its line";

/** Where a match that starts at `offset` ends, or 0 if there is none. */
function matchEnd(pattern: RegExp, source: string, offset: number): number {
  pattern.lastIndex = offset;
  pattern.test(source);
  return pattern.lastIndex;
}

function strayCharacter(source: string, offset: number): string {
  const hex = source.codePointAt(offset)?.toString(16).toUpperCase().padStart(4, "0");
  return `the character U+${hex} is allowed only in a string or a comment`;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** The value of an `Integer` token. */
export function integerOf(text: string): bigint {
  return BigInt(text[0] === "0" && isDigit(text.charCodeAt(1)) ? `0o${text}` : text);
}

/** A cursor on one token. Making it reads the first. */
export class Tokenizer {
  kind: Token = Token.End;
  /** The token as it is written; a string has its quotes. Empty at the end. */
  text = "";
  start = 0;
  end = 0;

  /** `isProto` chooses `//` and block comments over `#`, and refuses the suffix in `1.5f`. */
  constructor(
    readonly source: string,
    readonly isProto: boolean,
    public explain: Explain,
    readonly tolerate: Tolerate = (problem, offset) => this.fail(problem, offset),
  ) {
    this.seek(0);
  }

  fail(problem: string, offset = this.start): never {
    throw this.explain(problem, offset);
  }

  /** Fails with "expected `what`, found ...". */
  expected(what: string): never {
    const { kind } = this;
    const shown = clip(this.text, 40);
    const found = kind === Token.End ? "the end of the text" : kind === Token.String ? shown : `"${shown}"`;
    this.fail(`expected ${what}, found ${found}`);
  }

  /** Moves on, and returns the text of the token that was current. */
  next(): string {
    const { text } = this;
    this.seek(this.end);
    return text;
  }

  /** Moves on if the token is this word or symbol. */
  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.seek(this.end);
    return true;
  }

  expect(text: string): void {
    if (this.text !== text) this.expected(`"${text}"`);
    this.seek(this.end);
  }

  identifier(what = "a name"): string {
    if (this.kind !== Token.Identifier) this.expected(what);
    return this.next();
  }

  /** Reads a run of adjacent string literals as bytes. */
  bytes(): Uint8Array {
    if (this.kind !== Token.String) this.expected("a quoted string");
    let bytes = new Uint8Array();
    let size = 0;
    for (; this.kind === Token.String; this.next()) {
      const piece = this.unescape();
      if (size + piece.length > bytes.length) {
        const earlier = bytes;
        bytes = new Uint8Array(size * 2 + piece.length);
        bytes.set(earlier);
      }
      bytes.set(piece, size);
      size += piece.length;
    }
    return size < bytes.length ? bytes.slice(0, size) : bytes;
  }

  /** Reads a run of adjacent string literals as text. A byte that is not UTF-8 fails if `strict`, or is escaped. */
  string(strict = false): string {
    const { kind, start, text } = this;
    if (kind === Token.String && !text.includes("\\")) {
      this.next();
      if (this.kind !== Token.String) return text.slice(1, -1);
      this.seek(start);
    }
    const bytes = this.bytes();
    try {
      return strict ? strictUtf8.decode(bytes) : decodeEscaping(bytes);
    } catch (error) {
      if (error instanceof MissingCodecError) throw error;
      this.fail("the string is not valid UTF-8", start);
    }
  }

  /** Makes the first token at or after `offset` the current one. */
  seek(offset: number): void {
    const { source } = this;
    let start = offset;
    let code = source.charCodeAt(start);
    if (code === 0x20) code = source.charCodeAt(++start);
    if (code <= 0x20 || code === 0x2f || code === 0x23 || code > 0x7e) {
      start = this.skipBlank(start);
      code = source.charCodeAt(start);
    }
    let kind = Token.Symbol;
    let end = start + 1;
    if (((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f) {
      kind = Token.Identifier;
      end = matchEnd(WORD, source, end);
    } else if (isDigit(code) || (code === 0x2e && isDigit(source.charCodeAt(end)))) {
      end = matchEnd(INTEGER, source, start);
      kind = end ? Token.Integer : Token.Float;
      end ||= matchEnd(FLOAT, source, start);
      if (!end) {
        end = matchEnd(ZERO_PADDED, source, start);
        if (end) this.tolerate("malformed number", start);
      }
      if (!end || (kind === Token.Float && this.isProto && /f/i.test(source[end - 1]))) {
        this.fail("malformed number", start);
      }
    } else if (code === 0x22 || code === 0x27) {
      kind = Token.String;
      end = this.stringEnd(start);
    } else if (start >= source.length) {
      kind = Token.End;
      end = start;
    } else if (!code) {
      this.fail(RAW_NUL, start);
    } else if (code < 0x20 || code > 0x7e) {
      this.fail(strayCharacter(source, start), start);
    }
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.text = source.slice(start, end);
  }

  private skipBlank(offset: number): number {
    const { source, isProto } = this;
    for (;;) {
      offset = matchEnd(isProto ? PROTO_BLANK : TEXT_BLANK, source, offset);
      if (source[offset] !== (isProto ? "/" : "#")) {
        const end = this.oddBlankEnd(offset);
        if (!end) return offset;
        offset = end;
        continue;
      }
      if (!isProto || source[offset + 1] === "/") continue;
      if (source[offset + 1] !== "*") return offset;
      const close = source.indexOf("*/", offset + 2);
      if (close < 0) this.fail(`the comment on line ${locate(source, offset).line} is never closed`, source.length);
      const inner = source.indexOf("/*", offset + 2);
      if (inner >= 0 && inner < close) this.tolerate('a comment cannot hold "/*"', inner);
      const nul = source.slice(offset, close).indexOf("\0");
      if (nul >= 0) this.tolerate(RAW_NUL, offset + nul);
      offset = close + 2;
    }
  }

  /** Where a blank that protoc refuses ends, or 0 if there is none: a space of Unicode, or a comment from a NUL on. */
  private oddBlankEnd(offset: number): number {
    const { source } = this;
    if (source.charCodeAt(offset) > 0x7e && /\s/.test(source[offset])) {
      this.tolerate(strayCharacter(source, offset), offset);
      return offset + 1;
    }
    if (source[offset] !== "\0" || !source.slice(source.lastIndexOf("\n", offset) + 1, offset).includes("//")) return 0;
    this.tolerate(RAW_NUL, offset);
    return source.indexOf("\n", offset) + 1 || source.length;
  }

  private stringEnd(start: number): number {
    const { source } = this;
    for (let at = start + 1; ; ) {
      at = matchEnd(PLAIN, source, at);
      const character = source[at];
      if (character === source[start]) return at + 1;
      if (character === "\\") {
        const end = matchEnd(ESCAPE, source, at);
        if (!end) this.tolerate("invalid escape", at);
        at = end || Math.min(at + 2, source.length);
        continue;
      }
      if (character === "\0") this.tolerate(RAW_NUL, at);
      else if (character !== '"' && character !== "'") {
        if (!source.includes(source[start], at)) this.fail(NOT_CLOSED, start);
        this.tolerate(NOT_CLOSED, start);
      }
      at++;
    }
  }

  /** The bytes of the current string literal. An invalid escape that was tolerated stands for nothing. */
  private unescape(): Uint8Array {
    const body = this.text.slice(1, -1);
    // No escape is shorter than its bytes, so the result can overwrite the encoded literal.
    const bytes = utf8Encoder.encode(body);
    // A `.proto` file on disk may have bytes that are not UTF-8.
    const hasRawBytes = this.isProto && hasEscapes(body);
    let size = 0;
    const append = (text: string) => {
      if (hasRawBytes) for (const byte of encodeEscaped(text)) bytes[size++] = byte;
      else if (text) size += utf8Encoder.encodeInto(text, bytes.subarray(size)).written;
    };
    let from = 0;
    for (let at = body.indexOf("\\"); at >= 0; at = body.indexOf("\\", from)) {
      append(body.slice(from, at));
      const pairEnd = this.isProto && matchEnd(SURROGATE_PAIR, body, at);
      from = pairEnd || matchEnd(ESCAPE, body, at);
      if (!from) {
        from = at + 2;
        continue;
      }
      const letter = body[at + 1];
      const hex = Number.parseInt(body.slice(at + 2, from), 16);
      if (pairEnd) append(String.fromCharCode(hex, Number.parseInt(body.slice(from - 4, from), 16)));
      else if (letter === "u" || letter === "U") {
        if (hex < 0xd800 || hex > 0xdfff) append(String.fromCodePoint(hex));
        else if (!this.isProto) this.fail("a surrogate is not a character", this.start + 1 + at);
        // protoc writes a lone surrogate as if it were a character.
        else for (const byte of [0xed, 0x80 | ((hex >> 6) & 0x3f), 0x80 | (hex & 0x3f)]) bytes[size++] = byte;
      } else if (letter === "x" || letter === "X") bytes[size++] = hex;
      else if (isDigit(letter.charCodeAt(0))) bytes[size++] = Number.parseInt(body.slice(at + 1, from), 8);
      else bytes[size++] = escapedByte(letter);
    }
    append(body.slice(from));
    return bytes.subarray(0, size);
  }
}
