/**
 * What a one-pass decoder reads, and the steps that its source calls. It works on a copy of the input, in a buffer that
 * seldom changes, so that the optimizer knows its address and no call makes a view.
 *
 * A decoder reads a value first and tests its position after. What it reads past the end is left from an earlier call,
 * but never reaches a message: a position past the end makes it decline.
 */

import { accessText, accessWindow, type TextAccess } from "#host";
import { Padding } from "../../abi/memory";
import { MaxSize } from "../../abi/wire";
import type { Field, Table } from "../../table/table";
import { viewBytes } from "../../wire/bytes";
import { Reader } from "../../wire/reader";
import { decline } from "../shared/signals";
import { halves } from "./halves";
import { BufferBytes } from "./sizes";

/** Up to this size, a loop copies faster than `set`. */
const SHORT_INPUT = 20;

const NO_BYTES: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

class Input {
  u8!: Uint8Array;
  view!: DataView;
  text!: TextAccess;
  /** Returns a string with a character for each byte of a range. Only its ASCII characters mean anything. */
  readWindow!: TextAccess["ascii"];
  /** For the fields that a decoder does not know. */
  reader!: Reader;

  /** The caller's bytes, and where in them the copy starts and ends. */
  source = NO_BYTES;
  offset = 0;
  length = 0;
  /** Where the last value that a step read ends. */
  at = 0;
  /** For compact code: where the message ends that is being read, and its last tag. */
  end = 0;
  tag = 0;
  /** What is left of `maxDecodedBytes`. */
  budget = 0;
  /** How many bytes of strings that are not ASCII have been read since the last `load`. */
  nonAsciiBytes = 0;
  /** The part of the copy from which strings are being cut. */
  window = "";
  windowStart = 0;
  windowEnd = 0;
  /** The window is known to be ASCII from the last string up to here. */
  runEnd = 0;

  constructor() {
    this.allocate(BufferBytes.First);
  }

  allocate(size: number): void {
    const buffer = new ArrayBuffer(size + Padding.Bytes * 2);
    this.u8 = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.text = accessText(buffer);
    this.readWindow = accessWindow(buffer);
    this.reader = new Reader(this.u8);
  }

  /** Copies in `source[start..end)`. */
  load(source: Uint8Array, start: number, end: number): void {
    const length = end - start;
    if (length + Padding.Bytes * 2 > this.u8.length) this.allocate(length);
    const { u8 } = this;
    if (length > SHORT_INPUT) u8.set(length === source.length ? source : viewBytes(source, start, end));
    else for (let index = 0; index < length; index++) u8[index] = source[start + index];
    this.source = source;
    this.offset = start;
    this.length = length;
    this.windowEnd = 0;
    this.runEnd = 0;
    this.nonAsciiBytes = 0;
  }

  /** Ends a call, so that nothing here keeps its input alive. */
  release(): void {
    this.source = NO_BYTES;
    this.window = "";
    if (this.length > BufferBytes.Kept) this.allocate(BufferBytes.First);
  }
}

export const input = /* @__PURE__ */ new Input();

/** The continuation bits of four bytes. */
const enum Bits {
  More = 0x80808080 | 0,
}

/** The 28 bits that four bytes of a varint hold. */
function squeeze(word: number): number {
  return (word & 0x7f) | ((word >> 1) & 0x3f80) | ((word >> 2) & 0x1fc000) | ((word >> 3) & 0xfe00000);
}

/**
 * How many bytes of `word` belong to a varint. Branches beat counting bits here: a field's size is mostly predicted, so
 * the next field need not wait for this one.
 */
function sizeIn(word: number): number {
  return word & 0x80 ? (word & 0x8000 ? (word & 0x800000 ? 4 : 3) : 2) : 1;
}

function squeezeFirst(word: number, size: number): number {
  return squeeze(word & (-1 >>> (32 - size * 8)));
}

/** Returns the low 32 bits of a varint of two bytes or more, and leaves in `input.at` where it ends. */
export function readVarint(view: DataView, at: number): number {
  const word = view.getInt32(at, true);
  const low = (word & 0x7f) | ((word >> 1) & 0x3f80);
  if (!(word & 0x8000)) {
    input.at = at + 2;
    return low;
  }
  if (!(word & 0x800000)) {
    input.at = at + 3;
    return low | ((word >> 2) & 0x1fc000);
  }
  if (word >= 0) {
    input.at = at + 4;
    return low | ((word >> 2) & 0x1fc000) | ((word >> 3) & 0xfe00000);
  }
  input.at = readVarint64(view, at);
  return halves[0];
}

/** Leaves a varint in `halves`, and returns where it ends. It takes four bytes at a time. */
export function readVarint64(view: DataView, at: number): number {
  const first = view.getInt32(at, true);
  if ((first & Bits.More) !== Bits.More) {
    const size = sizeIn(first);
    halves[0] = squeezeFirst(first, size);
    halves[1] = 0;
    return at + size;
  }
  const second = view.getInt32(at + 4, true);
  const size = sizeIn(second);
  const middle = squeezeFirst(second, size);
  halves[0] = squeeze(first) | (middle << 28);
  halves[1] = middle >> 4;
  return (second & Bits.More) === Bits.More ? readLastBytes(view, at + 8) : at + 4 + size;
}

/** The ninth byte of a varint, and the tenth if there is one. */
function readLastBytes(view: DataView, at: number): number {
  const word = view.getInt32(at, true);
  const size = sizeIn(word);
  halves[1] |= squeezeFirst(word, size) << 24;
  return size > 2 ? decline() : at + size;
}

/** As `readVarint`. A length of five bytes is 256 MiB or more, or padded, and is left to the reference. */
export function readLength(view: DataView, at: number): number {
  const length = readVarint(view, at);
  return input.at - at < MaxSize.Varint32 ? length : decline();
}

/** How many varints end in a range. */
export function countVarints(view: DataView, start: number, end: number): number {
  let count = end - start;
  let at = start;
  // The product adds up the four continuation bits in its top byte.
  for (; at + 4 <= end; at += 4) count -= Math.imul((view.getInt32(at, true) >>> 7) & 0x01010101, 0x01010101) >>> 24;
  for (; at < end; at++) count -= view.getUint8(at) >> 7;
  return count;
}

/** The value of a `bytes` field. It is cut from the caller's bytes, since its form may be a view. */
export function readBytes(cutBytes: Field["cutBytes"], start: number, end: number): Uint8Array {
  return cutBytes(input.source, input.offset + start, input.offset + end);
}

/**
 * Passes the field at `at`, which is none that `table` has, and returns where it ends. At `endTag`, it returns the
 * complement of where that ends. Throws a `Fault` on bad input.
 */
export function skipField(table: Table | undefined, at: number, end: number, depth: number, endTag: number): number {
  const { reader } = input;
  reader.position = at;
  reader.end = end;
  const tag = reader.tag();
  if (tag === endTag) return ~reader.position;
  // Inline code misses a known tag that is written with more bytes than it needs. Compact code does not.
  const field = table?.byNumber[tag >>> 3];
  if (tag === field?.tag || tag === field?.packedTag) decline();
  reader.skip(tag, depth);
  return reader.position;
}
