/** Messages after their lengths. */

import { EncodeError, type Input, type LeanType, stateOf } from "@wiretable/runtime";
import type { Codec, Output } from "@wiretable/runtime/codec";
import { show } from "@wiretable/runtime/message";
import { copyBytes, copyToPool, MaxSize, Writer } from "@wiretable/runtime/wire";

function append(writer: Writer, { bytes, start, end }: Output): void {
  writer.reserve(MaxSize.Varint32 + end - start);
  writer.varint(end - start);
  writer.raw(bytes, start, end);
}

/** A larger buffer is not kept for the next call. */
const KEPT_BYTES = 2 ** 20;

/** Taken for the length of a call, so that a getter that encodes gets another. */
let spare: Writer | undefined;

/** Each value is written before the next is asked for, since an iterable may change it and yield it again. */
function encodeEach(codec: Codec, values: Iterable<unknown>, copy: typeof copyBytes, isBatch: boolean): Uint8Array {
  const writer = spare ?? new Writer();
  spare = undefined;
  writer.position = 0;
  let count = 0;
  for (const value of values) {
    count++;
    try {
      append(writer, codec.encode(value));
    } catch (error) {
      if (isBatch && error instanceof EncodeError) error.message += ` (message ${count})`;
      throw error;
    }
  }
  if (writer.bytes.length <= KEPT_BYTES) spare = writer;
  return copy(writer.bytes, 0, writer.position);
}

function encodeAll<T>(type: LeanType<T>, values: Iterable<unknown>, isBatch: boolean): Uint8Array<ArrayBuffer> {
  const { encoding: codec, settings } = stateOf(type);
  const copy = settings.buffers === "pooled" ? copyToPool : copyBytes;
  const output = Array.isArray(values) && codec.engine().encodeMany?.(values);
  const bytes = output ? copy(output.bytes, output.start, output.end) : encodeEach(codec, values, copy, isBatch);
  return bytes as Uint8Array<ArrayBuffer>;
}

/**
 * Encodes a message after its length as a varint, as `decodeDelimited` reads it. The result has an `ArrayBuffer` of its
 * own, unless the option `buffers` is `"pooled"`.
 *
 * @throws An `EncodeError`, as `type.encode` does.
 */
export function encodeDelimited<T>(type: LeanType<T>, value: Input<T>): Uint8Array<ArrayBuffer> {
  return encodeAll(type, [value], false);
}

/**
 * Encodes each message after its length as a varint, and returns them all in one `Uint8Array`. That has an
 * `ArrayBuffer` of its own, unless the option `buffers` is `"pooled"`.
 *
 * @throws The `EncodeError` of the first wrong message, with its number.
 */
export function encodeAllDelimited<T>(type: LeanType<T>, values: Iterable<Input<T>>): Uint8Array<ArrayBuffer> {
  if (typeof values !== "object" || !values?.[Symbol.iterator]) {
    throw new TypeError(`encodeAllDelimited takes an array or another iterable of messages, got ${show(values)}`);
  }
  return encodeAll(type, values, true);
}
