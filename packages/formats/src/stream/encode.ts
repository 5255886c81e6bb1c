/** A message after its length. */

import { EncodeError } from "@wiretable/runtime/errors";
import type { Input, MessageType } from "@wiretable/runtime/message-type";
import { copyBytes } from "@wiretable/runtime/wire/bytes";
import { Writer } from "@wiretable/runtime/wire/writer";

/** Making an `ArrayBuffer` costs about as much as encoding a small message, so one up to this size is staged. */
const STAGED_BYTES = 2 ** 14;

/** Shared by all calls. That is safe because `encodeInto` runs every getter before it touches its target. */
const stage = /* @__PURE__ */ new Writer();

/** The types whose last message did not fit. Trying the stage in vain would encode each of theirs twice. */
const large = /* @__PURE__ */ new WeakSet<object>();

function encodeOnStage<T>(type: MessageType<T>, value: Input<T>): Uint8Array | undefined {
  stage.position = 0;
  stage.reserve(STAGED_BYTES + 1);
  try {
    const size = type.encodeInto(value, stage.bytes, 1);
    stage.position = 1 + size;
  } catch (error) {
    if (error instanceof EncodeError && error.code === "buffer-too-small") return undefined;
    throw error;
  }
  stage.endDelimited(1);
  return copyBytes(stage.bytes, 0, stage.position);
}

function encodeAndCopy<T>(type: MessageType<T>, value: Input<T>): Uint8Array {
  const body = type.encode(value);
  if (body.length > STAGED_BYTES) large.add(type);
  else large.delete(type);
  stage.position = 0;
  stage.varint(body.length);
  const bytes = new Uint8Array(stage.position + body.length);
  bytes.set(stage.bytes.subarray(0, stage.position));
  bytes.set(body, stage.position);
  return bytes;
}

/** Gives the length of the message as a varint, and then the message. The result owns a buffer of exactly its size. */
export function encodeDelimited<T>(type: MessageType<T>, value: Input<T>): Uint8Array<ArrayBuffer> {
  return ((!large.has(type) && encodeOnStage(type, value)) || encodeAndCopy(type, value)) as Uint8Array<ArrayBuffer>;
}
