/**
 * What a one-pass encoder writes to, and the steps that its source calls. It writes backwards from the end of a buffer,
 * so a length is known by the time that it is written. Each step takes the position of the first byte so far, and
 * returns the new one.
 */

import { accessText, SHORT_TEXT, type TextAccess } from "#host";
import { copyInto, isBytes } from "../../wire/bytes";
import { encodeEscaped, hasEscapes } from "../../wire/escaped-utf8";
import { decline, reject } from "../shared/signals";
import { Margin } from "./margins";
import { BufferBytes } from "./sizes";

class Buffers {
  u8!: Uint8Array;
  view!: DataView;
  text!: TextAccess;
  /** Where the output ends. A step may touch a few bytes after it. */
  end = 0;
  /** For compact code, where the output starts so far. */
  at = 0;
  /** After a call that declined for lack of room, the size of buffer to try next. Otherwise 0. */
  wanted = 0;
  /** An encode is running the caller's getters. A call from one of them must leave the buffer alone. */
  busy = false;
  /** The last long string was ASCII, so the next is first tried as that. */
  expectsAscii = true;

  constructor() {
    this.allocate(BufferBytes.First);
  }

  allocate(size: number): void {
    const buffer = new ArrayBuffer(size + Margin.After);
    this.u8 = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.text = accessText(buffer);
    this.end = size;
  }
}

export const output = /* @__PURE__ */ new Buffers();

/** There is no room for `size` bytes before `at`. */
export function overflow(at: number, size: number): never {
  // How much is still to come is not known. The part of a new buffer that is never written costs next to nothing.
  output.wanted = (output.end - at) * 8 + size + BufferBytes.First;
  return decline();
}

/** The low 28 bits as four bytes of a varint that goes on. */
function spread(bits: number): number {
  return (bits & 0x7f) | ((bits << 1) & 0x7f00) | ((bits << 2) & 0x7f0000) | ((bits << 3) & 0x7f000000) | 0x80808080;
}

/** Ends a varint with up to 28 bits. It stores a whole word, whose unused bytes are overwritten by what comes before. */
function writeLastBits(view: DataView, at: number, bits: number): number {
  // For so few bits, `* 37 >> 8` divides by 7.
  const size = 1 + (((31 - Math.clz32(bits | 1)) * 37) >> 8);
  view.setInt32(at - 4, (spread(bits) << (32 - size * 8)) & 0x7fffffff, true);
  return at - size;
}

/** Takes a 32-bit integer as unsigned. */
export function writeVarint(view: DataView, at: number, value: number): number {
  return value >>> 28 ? writeVarint64(view, at, value, 0) : writeLastBits(view, at, value);
}

export function writeVarint64(view: DataView, at: number, low: number, high: number): number {
  const middle = (low >>> 28) | (high << 4);
  const top = high >>> 24;
  if (!(middle | top)) return writeLastBits(view, at, low);
  at = writeLastBits(view, at, top || middle);
  if (top) {
    at -= 4;
    view.setInt32(at, spread(middle), true);
  }
  view.setInt32(at - 4, spread(low), true);
  return at - 4;
}

/** Writes the text and its length. */
export function writeString(view: DataView, at: number, text: string): number {
  const { length } = text;
  if (at - length * 3 < Margin.Guard) overflow(at, length * 3);
  if (length >= SHORT_TEXT) return writeByHost(at, text);
  const start = at - length;
  let bits = 0;
  for (let index = 0; index < length; index++) {
    const unit = text.charCodeAt(index);
    bits |= unit;
    view.setUint8(start + index, unit);
  }
  if (bits >= 0x80) return writeUnicode(view, at, text);
  view.setUint8(start - 1, length);
  return start - 1;
}

/** The same, where escapes are written as bytes. With one, the text and its length would be three bytes longer or more. */
export function writeLenientString(view: DataView, at: number, text: string): number {
  const start = writeString(view, at, text);
  return at - start - text.length < 3 || !hasEscapes(text) ? start : writeBytes(view, at, encodeEscaped(text));
}

/** Short text that is not ASCII, from its last character. A lone surrogate becomes U+FFFD. */
function writeUnicode(view: DataView, end: number, text: string): number {
  let at = end;
  for (let index = text.length - 1; index >= 0; index--) {
    let point = text.charCodeAt(index);
    if ((point & 0xf800) === 0xd800) {
      const pair = text.codePointAt(index - 1) ?? 0;
      point = pair > 0xffff ? pair : 0xfffd;
      if (pair > 0xffff) index--;
    }
    const rest = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    for (let left = rest; left; left--, point >>= 6) view.setUint8(--at, 0x80 | (point & 0x3f));
    // The first byte of a sequence starts with as many ones as the sequence has bytes.
    view.setUint8(--at, rest ? (0xff80 >> rest) | point : point);
  }
  return writeVarint(view, at, end - at);
}

function writeByHost(at: number, text: string): number {
  const { u8, view } = output;
  const { length } = text;
  if (output.expectsAscii) {
    // ASCII can go straight to its place. Given room for one more character, any other text shows by running over. So
    // the bytes there are saved.
    const saved = view.getInt32(at, true);
    const written = output.text.write(text, at - length, length + Margin.After);
    if (written === length) return writeVarint(view, at - length, length);
    view.setInt32(at, saved, true);
  }
  const start = at - length * 3;
  const written = output.text.write(text, start, length * 3);
  u8.copyWithin(at - written, start, start + written);
  output.expectsAscii = written === length;
  return writeVarint(view, at - written, written);
}

function writeBare(at: number, bytes: Uint8Array): number {
  const { length } = bytes;
  if (at - length < Margin.Guard) overflow(at, length);
  copyInto(output.u8, at - length, bytes, 0, length);
  return at - length;
}

/** Writes the bytes and their length. */
export function writeBytes(view: DataView, at: number, bytes: Uint8Array): number {
  const start = writeBare(at, bytes);
  return writeVarint(view, start, at - start);
}

export function writeUnknown(at: number, unknown: unknown): number {
  return writeBare(at, isBytes(unknown) ? unknown : reject());
}
