/** Encodes a message with a length prefix. */

import { copyInto, EncodeError, type Input, type MessageType, Writer } from "@wiretable/runtime";

const STAGE_SIZE = 2 ** 14;

/**
 * Making an `ArrayBuffer` costs about as much as encoding a small message, so one that fits is encoded here first. All
 * calls may share it, because `encodeInto` runs every getter before it touches its target.
 */
const stage = /* @__PURE__ */ new Uint8Array(STAGE_SIZE);

/** The types whose last message did not fit. They skip the shared buffer, since a failed try means encoding twice. */
const large = /* @__PURE__ */ new WeakSet<object>();

const prefix = /* @__PURE__ */ new Writer();

/** The first `size` bytes of `body`, after their length. */
function withLength(body: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  prefix.position = 0;
  prefix.varint(size);
  const bytes = new Uint8Array(prefix.position + size);
  copyInto(bytes, 0, prefix.bytes, 0, prefix.position);
  copyInto(bytes, prefix.position, body, 0, size);
  return bytes;
}

/** Returns the length of the message as a varint, and then the message. The result owns a buffer of exactly its size. */
export function encodeDelimited<T>(type: MessageType<T>, value: Input<T>): Uint8Array<ArrayBuffer> {
  try {
    if (!large.has(type)) return withLength(stage, type.encodeInto(value, stage));
  } catch (error) {
    if (!(error instanceof EncodeError && error.code === "buffer-too-small")) throw error;
  }
  const body = type.encode(value);
  if (body.length > STAGE_SIZE) large.add(type);
  else large.delete(type);
  return withLength(body, body.length);
}
