/**
 * What a one-pass encoder writes to, and the steps that its source calls. It writes backwards from the end of a buffer,
 * so a length is known by the time that it is written. Each step takes the position of the first byte so far, and
 * returns the new one.
 */

import { accessText, type TextAccess } from "#host";
import { copyInto, isBytes } from "../../../wire/bytes";
import { reject } from "../../shared/signals";
import { Room } from "../source/room";

/** The size of the first buffer. */
export const OUTPUT_BYTES = 2 ** 17;

/** Thrown when the buffer is too small. The engine may start again with a larger one. */
export const OVERFLOW = /* @__PURE__ */ Symbol("overflow");

class Buffers {
  u8!: Uint8Array;
  view!: DataView;
  text!: TextAccess;
  /** Where the output ends. A step may touch a few bytes after it. */
  end = 0;
  /** After `OVERFLOW`: a size that would have had room for the write that failed. */
  wanted = 0;
  /** An encode is running the caller's getters. A call from one of them must leave the buffer alone. */
  busy = false;
  /** The last long string was ASCII, so the next is first tried as that. */
  expectsAscii = true;

  constructor() {
    this.allocate(OUTPUT_BYTES);
  }

  allocate(size: number): void {
    const buffer = new ArrayBuffer(size + Room.After);
    this.u8 = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.text = accessText(buffer);
    this.end = size;
  }
}

export const output = /* @__PURE__ */ new Buffers();

/** There is no room for `size` bytes before `at`. */
export function overflow(at: number, size: number): never {
  output.wanted = output.end - at + size + Room.Guard;
  throw OVERFLOW;
}

/** Takes a 32-bit integer as unsigned. */
export function writeVarint(u8: Uint8Array, at: number, value: number): number {
  if (value >>> 14) return writeVarint64(u8, at, value, 0);
  if (value < 0x80) {
    u8[at - 1] = value;
    return at - 1;
  }
  u8[at - 2] = value | 0x80;
  u8[at - 1] = value >> 7;
  return at - 2;
}

export function writeVarint64(u8: Uint8Array, at: number, low: number, high: number): number {
  const topBit = high ? 63 - Math.clz32(high) : 31 - Math.clz32(low | 1);
  // For a bit up to 63, this is `topBit / 7`.
  const start = at - 1 - ((topBit * 37) >> 8);
  for (let position = start; position < at - 1; position++) {
    u8[position] = low | 0x80;
    low = (low >>> 7) | (high << 25);
    high >>>= 7;
  }
  u8[at - 1] = low;
  return start;
}

/** Below this length, a loop moves ASCII faster than a call to the host. */
const SHORT_TEXT = 32;

/** Writes the text and its length. */
export function writeString(u8: Uint8Array, at: number, text: string): number {
  const { length } = text;
  if (at - length * 3 < Room.Guard) overflow(at, length * 3);
  if (length >= SHORT_TEXT) return writeByHost(at, text, output.expectsAscii);
  const start = at - length;
  let bits = 0;
  for (let index = 0; index < length; index++) {
    const unit = text.charCodeAt(index);
    bits |= unit;
    u8[start + index] = unit;
  }
  if (bits >= 0x80) return writeByHost(at, text, false);
  u8[start - 1] = length;
  return start - 1;
}

function writeByHost(at: number, text: string, mayBeAscii: boolean): number {
  const { u8, view } = output;
  const { length } = text;
  if (mayBeAscii) {
    // ASCII can go straight to its place. Given room for one more character, any other text shows by running over. So
    // the bytes there are saved.
    const saved = view.getInt32(at, true);
    const written = output.text.write(text, at - length, length + Room.After);
    if (written === length) return writeVarint(u8, at - length, length);
    view.setInt32(at, saved, true);
  }
  const start = at - length * 3;
  const written = output.text.write(text, start, length * 3);
  u8.copyWithin(at - written, start, start + written);
  if (length >= SHORT_TEXT) output.expectsAscii = written === length;
  return writeVarint(u8, at - written, written);
}

function writeBare(u8: Uint8Array, at: number, bytes: Uint8Array): number {
  const { length } = bytes;
  if (at - length < Room.Guard) overflow(at, length);
  copyInto(u8, at - length, bytes, 0, length);
  return at - length;
}

/** Writes the bytes and their length. */
export function writeBytes(u8: Uint8Array, at: number, bytes: Uint8Array): number {
  const start = writeBare(u8, at, bytes);
  return writeVarint(u8, start, at - start);
}

export function writeUnknown(u8: Uint8Array, at: number, unknown: unknown): number {
  return writeBare(u8, at, isBytes(unknown) ? unknown : reject());
}
