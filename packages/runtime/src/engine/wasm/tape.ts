/**
 * The sink that writes the kernel's tape. Positions are in words.
 *
 * Nothing here makes room: a typed array ignores a store past its end. If the tape turns out longer than the memory,
 * the engine grows that and flattens the value again.
 */

import { Op } from "../../abi/op";
import { EntryWord, TapeFlag } from "../../abi/tape";
import { MaxSize } from "../../abi/wire";
import type { ScalarValue } from "../../descriptor/outline";
import { typedArrayFor } from "../../message/property";
import { is64BitOp, wordsOf } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { copyInto } from "../../wire/bytes";
import { decline } from "../shared/signals";
import { canonicalOf, type Sink, walkMessage } from "../shared/walk";
import { heap } from "./memory";

/** Writes the entries of one message. */
export type Flatten = (table: Table, value: unknown, depth: number) => void;

function padded(words: number): number {
  return (words + 3) & ~3;
}

class Tape implements Sink {
  /** The first free word. */
  top = 0;
  /** Tested for each message, which bounds the work on a value that holds the same object many times over. */
  limit = 0;
  /** Every string so far, joined. */
  text = "";
  /** One of those strings is of a field that writes its escapes as bytes, which the kernel cannot. */
  mayHaveEscapes = false;
  /** The last tape had fewer characters of text than it had words. */
  hadLittleText = false;
  /** How many bytes longer than the tape the output may be, the text aside. */
  slack = 0;
  message: Flatten = flattenGeneric;

  /** Adds an entry, and gives the position of its value. */
  entry(op: Op, tag: number): number {
    const { i32 } = heap;
    const position = this.top;
    i32[position + EntryWord.Op] = op;
    i32[position + EntryWord.Tag] = tag;
    this.top = position + EntryWord.Size;
    return position + EntryWord.Value;
  }

  /** Takes the room for what comes before an entry, and gives its position. */
  take(words: number): number {
    const position = this.top;
    if (position + words > this.limit) decline();
    this.top = position + padded(words);
    return position;
  }

  scalar(op: Op, tag: number, value: ScalarValue): void {
    if (op < Op.StrictString) {
      storeNumber(op, this.entry(op, tag), value);
      return;
    }
    const { length } = value as string;
    if (op === Op.Bytes) this.bytes(value as Uint8Array, length);
    else this.text += value;
    if (op === Op.LenientString) this.mayHaveEscapes = true;
    heap.i32[this.entry(op, tag)] = length;
  }

  /** Apart from `scalar`, so that the usual cases are small enough to be inlined. */
  bytes(value: Uint8Array, length: number): void {
    const start = this.take((length + 3) >>> 2) << 2;
    if (start + length <= heap.u8.length) copyInto(heap.u8, start, value, 0, length);
  }

  packed(field: Field, elements: ArrayLike<unknown>, count: number): void {
    const { op } = field;
    const stride = wordsOf(op);
    const first = this.take(count * stride);
    const { i32, f64, i64 } = heap;
    const array = !Array.isArray(elements) && typedArrayFor(field.descriptor.kind);
    if (array && elements.constructor === array) {
      // A typed array of the field's own kind holds no wrong value.
      if (this.top <= i32.length) new array(i32.buffer as ArrayBuffer, first * 4, count).set(elements as Float64Array);
    } else if (op === Op.Int32 || op === Op.Sint32 || op === Op.Uint32) {
      // The common kinds have a loop each, with their usual form tested in line.
      const least = op === Op.Uint32 ? 0 : -(2 ** 31);
      for (let index = 0; index < count; index++) {
        const value = elements[index];
        const isUsual = typeof value === "number" && (value | 0) === value && value >= least;
        i32[first + index] = (isUsual ? value : (canonicalOf(field, value) as number)) | 0;
      }
    } else if (op === Op.Double) {
      for (let index = 0; index < count; index++) {
        const value = elements[index];
        f64[(first >> 1) + index] = typeof value === "number" ? value : (canonicalOf(field, value) as number);
      }
    } else if (op === Op.Int64) {
      for (let index = 0; index < count; index++) {
        const value = elements[index];
        const isUsual = typeof value === "bigint" && BigInt.asIntN(64, value) === value;
        i64[(first >> 1) + index] = isUsual ? value : (canonicalOf(field, value) as bigint);
      }
    } else {
      for (let index = 0; index < count; index++)
        storeNumber(op, first + index * stride, canonicalOf(field, elements[index]));
    }
    this.endPacked(field, count);
  }

  /** The entry after the elements of a packed run. */
  endPacked({ op, packedTag }: Field, count: number): void {
    if (op <= Op.Sint64) this.slack += count * (MaxSize.Varint - wordsOf(op) * 4);
    heap.i32[this.entry(op + TapeFlag.Packed, packedTag)] = count;
  }

  open(): number {
    return this.take(0);
  }

  close(op: Op, tag: number, mark: number): void {
    heap.i32[this.entry(op, tag)] = mark;
  }
}

function storeNumber(op: Op, word: number, value: ScalarValue): void {
  if (op === Op.Double) heap.f64[word >> 1] = value as number;
  else if (op === Op.Float) heap.f32[word] = value as number;
  else if (is64BitOp(op)) heap.i64[word >> 1] = value as bigint;
  else heap.i32[word] = +(value as number | boolean) | 0;
}

export function flattenGeneric(table: Table, value: unknown, depth: number): void {
  walkMessage(tape, table, value, depth);
}

export const tape = /* @__PURE__ */ new Tape();
