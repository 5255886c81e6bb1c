/**
 * Collects the lines of the text format, which are all ASCII, as bytes. They become a string once, at the end: a string
 * that is joined from pieces takes tens of bytes of heap for each piece.
 */

import { TextWriter, utf8Encoder } from "@wiretable/runtime/wire";
import { accessText, MissingCodecError } from "#host";
import { checkLength, TOO_MUCH_TEXT } from "../longest-text";
import { spellByte } from "./spell";

const enum Char {
  LineFeed = 0x0a,
  Space = 0x20,
  Quote = 0x22,
}

/** 1 MiB. A larger buffer is not kept for the next call. */
const KEPT_BYTES = 1_048_576;

/** Room that is left after a long value, so that the lines that close the message seldom make the buffer grow again. */
const SLACK = 1024;

export class Printer extends TextWriter {
  private depth = 0;
  /** By byte: the length of its spelling, and those characters as a little-endian word. */
  private readonly widths = new Uint8Array(256);
  private readonly words = new Int32Array(256);
  /** Holds the UTF-8 of a short string on its way to be escaped. */
  private readonly utf8 = new TextWriter();

  constructor() {
    super();
    for (let byte = 0; byte < 256; byte++) {
      const spelling = spellByte(byte);
      this.widths[byte] = spelling.length;
      for (let index = 0; index < spelling.length; index++)
        this.words[byte] |= spelling.charCodeAt(index) << (index * 8);
    }
  }

  /** Starts the line of a field that is not a message. */
  label(name: string): void {
    this.startLine(name);
    this.string(": ");
  }

  endLine(): void {
    this.char(Char.LineFeed);
  }

  open(name: string): void {
    this.startLine(name);
    this.string(" {\n");
    this.depth++;
  }

  close(): void {
    this.depth--;
    this.startLine("}\n");
  }

  quoted(source: Uint8Array, start = 0, end = source.length): void {
    this.char(Char.Quote);
    this.escaped(source, start, end);
    this.char(Char.Quote);
  }

  quotedText(text: string): void {
    const { utf8 } = this;
    if (text.length > SLACK) {
      this.quoted(utf8Encoder.encode(text));
      return;
    }
    utf8.position = 0;
    utf8.string(text);
    this.quoted(utf8.bytes, 0, utf8.position);
  }

  escaped(source: Uint8Array, start: number, end: number): void {
    const { widths, words } = this;
    let size = (end - start) * 4;
    if (size > KEPT_BYTES) {
      size = SLACK;
      for (let index = start; index < end; index++) size += widths[source[index]];
    }
    this.reserveText(size);
    let { view, position } = this;
    // A whole word is stored for each byte, and the next overwrites what was not needed. So the loop has no branch.
    for (let index = start; index < end; index++) {
      const byte = source[index];
      view.setInt32(position, words[byte], true);
      position += widths[byte];
    }
    this.position = position;
  }

  private startLine(text: string): void {
    const width = this.depth * 2;
    this.reserveText(width);
    const { bytes, position } = this;
    for (let index = 0; index < width; index++) bytes[position + index] = Char.Space;
    this.position = position + width;
    this.string(text);
  }

  private char(code: Char): void {
    this.reserve(1);
    this.bytes[this.position++] = code;
  }

  private reserveText(size: number): void {
    this.checkLength(this.position + size);
    this.reserve(size);
  }

  protected checkLength(length: number): void {
    checkLength(length);
  }
}

let spare: Printer | undefined;

/** Returns what `print` writes. */
export function printed(print: (printer: Printer) => void): string {
  const printer = spare ?? new Printer();
  spare = undefined;
  printer.position = 0;
  print(printer);
  if (printer.bytes.length <= KEPT_BYTES) spare = printer;
  try {
    return accessText(printer.bytes.buffer).ascii(0, printer.position);
  } catch (error) {
    if (error instanceof MissingCodecError) throw error;
    throw TOO_MUCH_TEXT;
  }
}
