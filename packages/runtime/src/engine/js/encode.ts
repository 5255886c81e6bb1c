/** The js tier's encoder: a sink that writes bytes. */

import { Op } from "../../abi/op";
import { MaxSize } from "../../abi/wire";
import type { ScalarValue } from "../../descriptor/outline";
import type { Field, Table } from "../../table/table";
import { TextWriter } from "../../wire/text-writer";
import type { Output } from "../shared/engine";
import { TOO_LONG } from "../shared/signals";
import { canonicalOf, type Sink, walkMessage } from "../shared/walk";
import { writeScalar } from "./scalar";

/** A larger buffer is not kept for the next call. */
const KEPT_BYTES = 1_048_576;

class Encoder extends TextWriter implements Sink {
  maxBytes = 0;

  /** Writes a tag, unless it is 0, and makes room for a varint after it. */
  tag(tag: number): void {
    if (this.position > this.maxBytes) throw TOO_LONG;
    this.reserve(MaxSize.Varint32 + MaxSize.Varint);
    if (tag) this.varint(tag);
  }

  scalar(op: Op, tag: number, value: ScalarValue): void {
    if (op >= Op.StrictString && (value as string).length > this.maxBytes) throw TOO_LONG;
    this.tag(tag);
    if (tag) writeScalar(this, op, value);
    else this.raw(value as Uint8Array);
  }

  packed(field: Field, elements: ArrayLike<unknown>, count: number): void {
    const mark = this.open(Op.Message, field.packedTag);
    for (let index = 0; index < count; index++) {
      this.tag(0);
      writeScalar(this, field.op, canonicalOf(field, elements[index]));
    }
    this.endDelimited(mark);
  }

  open(op: Op, tag: number): number {
    this.tag(tag);
    return op === Op.Group ? 0 : this.startDelimited();
  }

  message(table: Table, value: unknown, depth: number): void {
    walkMessage(this, table, value, depth);
  }

  close(op: Op, tag: number, mark: number): void {
    if (op === Op.Group) this.tag(tag + 1);
    else this.endDelimited(mark);
  }
}

/** Taken for the length of a call, so that a getter that encodes gets another. */
let spare: Encoder | undefined;

/** Throws `REJECTED` or `TOO_LONG`. */
export function encodeInJs(table: Table, value: unknown): Output {
  const encoder = spare ?? new Encoder();
  spare = undefined;
  encoder.position = 0;
  encoder.maxBytes = table.settings.maxBytes;
  encoder.message(table, value, table.settings.maxDepth);
  encoder.reserve(4);
  if (encoder.bytes.length <= KEPT_BYTES) spare = encoder;
  return { bytes: encoder.bytes, view: encoder.view, start: 0, end: encoder.position };
}
