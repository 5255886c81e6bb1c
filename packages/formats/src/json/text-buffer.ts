/**
 * Collects JSON text. Joining many small strings costs several times what writing their bytes does, so short ASCII
 * pieces go to a buffer that is decoded once. Any other piece stays a string, and is spliced in at the end.
 */

import { accessText } from "#host";
import { checkLength, LONGEST_TEXT } from "../longest-text";
import { Char } from "./char";
import type { Constant } from "./constant";
import { escapeString } from "./escape";

/** From this length a piece is spliced in, rather than copied by hand. */
const LONG_PIECE = 28;

/** The most that one call writes, a `Constant` aside: a short piece and its quotes. */
const ROOM = LONG_PIECE + 2;

/** Room past the longest text, so that a buffer of that size does not grow again. */
const SLACK = 1024;

const LINE_FEED = 0x0a;

/** The double whose eight bytes are all spaces. */
const EIGHT_SPACES = 6.013470016999068e-154;

/** "00" to "99", each as a little-endian pair of bytes. */
const DIGIT_PAIRS = /* @__PURE__ */ Array.from(
  { length: 100 },
  (_, pair) => (Char.Zero + Math.floor(pair / 10)) | ((Char.Zero + (pair % 10)) << 8),
);

/** The number of digits in a whole number from 10 to 10^9 - 1. */
function widthOf(value: number): number {
  if (value < 1e4) return value < 100 ? 2 : value < 1e3 ? 3 : 4;
  return value < 1e6 ? (value < 1e5 ? 5 : 6) : value < 1e7 ? 7 : value < 1e8 ? 8 : 9;
}

/** V8 has many kinds of string, and once a call site has met five it looks up `text.charCodeAt` anew each time. */
const codeAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);

export class TextBuffer {
  /** A copy of `bytes.length`, which is slower to read. */
  capacity = 1024;
  protected bytes = new Uint8Array(this.capacity);
  private view = new DataView(this.bytes.buffer);
  private access = accessText(this.bytes.buffer);
  position = 0;
  /** The position of each spliced piece, and then the piece. The buffer is ASCII, so positions hold in its text too. */
  private splices: (number | string)[] = [];
  private splicedLength = 0;

  private reserve(size: number): void {
    if (this.position + size > this.capacity) this.grow(size);
  }

  private grow(size: number): void {
    this.checkLength();
    this.capacity = Math.min(this.position * 2, LONGEST_TEXT + SLACK) + size;
    const bytes = new Uint8Array(this.capacity);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.access = accessText(bytes.buffer);
  }

  private splice(position: number, piece: string): void {
    this.splices.push(position, piece);
    this.splicedLength += piece.length;
    this.checkLength();
  }

  /** Throws if the text so far is too long for a string. */
  checkLength(): void {
    checkLength(this.position + this.splicedLength);
  }

  char(code: Char): void {
    this.reserve(1);
    this.bytes[this.position++] = code;
  }

  /** Starts a line with so many spaces. */
  breakLine(spaces: number): void {
    this.reserve(spaces + 9);
    const { view, position } = this;
    view.setUint8(position, LINE_FEED);
    for (let index = 1; index <= spaces; index += 8) view.setFloat64(position + index, EIGHT_SPACES, true);
    this.position = position + spaces + 1;
  }

  /** Makes an object or an array of the members since `start`. Each begins with a comma; the first becomes `open`. */
  enclose(start: number, open: Char, close: Char): void {
    this.reserve(2);
    if (this.position === start) this.position++;
    this.bytes[start] = open;
    this.bytes[this.position++] = close;
  }

  constant({ text, length, words }: Constant): void {
    if (!words) {
      // The first character is ASCII, and `enclose` may need it in the buffer.
      this.char(text.charCodeAt(0));
      this.splice(this.position, text.slice(1));
      return;
    }
    this.reserve(length + 8);
    const { view, position } = this;
    for (let index = 0; index < words.length; index++) view.setFloat64(position + index * 8, words[index], true);
    this.position = position + length;
  }

  /** Writes ASCII text as it is. */
  ascii(text: string): void {
    const { length } = text;
    if (length >= LONG_PIECE) {
      this.splice(this.position, text);
      return;
    }
    this.reserve(ROOM);
    const { bytes, position } = this;
    for (let index = 0; index < length; index++) bytes[position + index] = codeAt(text, index);
    this.position = position + length;
  }

  /** Writes any text as a JSON string. */
  string(text: string): void {
    this.reserve(ROOM);
    const { bytes } = this;
    const { length } = text;
    const start = this.position + 1;
    let copied = 0;
    if (length < LONG_PIECE) {
      for (; copied < length; copied++) {
        const code = codeAt(text, copied);
        if (code < Char.Space || code > Char.LastAscii || code === Char.Quote || code === Char.Backslash) break;
        bytes[start + copied] = code;
      }
    }
    if (copied < length) {
      this.splice(start, escapeString(text));
      copied = 0;
    }
    bytes[start - 1] = Char.Quote;
    bytes[start + copied] = Char.Quote;
    this.position = start + copied + 1;
  }

  /** Writes a safe integer. */
  integer(value: number): void {
    if (value < 0) this.char(Char.Minus);
    const magnitude = Math.abs(value);
    if (magnitude < 1e9) {
      this.small(magnitude | 0);
      return;
    }
    const billions = Math.floor(magnitude / 1e9);
    this.small(billions | 0);
    this.digits((magnitude - billions * 1e9) | 0, 9);
  }

  /** Writes a whole number below 10^9. */
  small(value: number): void {
    if (value < 10) this.char(Char.Zero + value);
    else this.digits(value, widthOf(value));
  }

  /** Writes a whole number below 10^9 in `width` digits. */
  digits(value: number, width: number): void {
    this.reserve(ROOM);
    const { view, position } = this;
    let rest = value | 0;
    let index = position + width - 2;
    for (; index >= position; index -= 2) {
      const hundreds = (rest / 100) | 0;
      view.setUint16(index, DIGIT_PAIRS[rest - Math.imul(hundreds, 100)], true);
      rest = hundreds;
    }
    if (width & 1) view.setUint8(position, Char.Zero + rest);
    this.position = position + width;
  }

  /** Returns the text, and is ready for another. */
  take(): string {
    const { splices } = this;
    const ascii = this.access.ascii(0, this.position);
    this.position = 0;
    if (!splices.length) return ascii;
    this.splices = [];
    this.splicedLength = 0;
    let text = "";
    let copied = 0;
    for (let index = 0; index < splices.length; index += 2) {
      const position = splices[index] as number;
      text += ascii.slice(copied, position) + splices[index + 1];
      copied = position;
    }
    return text + ascii.slice(copied);
  }
}
