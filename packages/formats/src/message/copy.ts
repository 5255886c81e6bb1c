/** Copies go through bytes: the engines are faster than a walk over the objects, and the result is exactly a decoded one. */

import { type Input, type LeanType, shapeOfType } from "@wiretable/runtime";
import { type Codec, codecOf } from "@wiretable/runtime/codec";
import { vary } from "@wiretable/runtime/message";
import { copyInto } from "@wiretable/runtime/wire";

const copiers = /* @__PURE__ */ new WeakMap<object, Codec>();

/** The codec of `type`, but its messages are whole and share no memory. */
export function copierOf<T>(type: LeanType<T>): Codec {
  let codec = copiers.get(type);
  if (!codec) {
    const { descriptor, settings } = shapeOfType(type);
    const bytes = settings.bytes === "view" ? "copy" : settings.bytes;
    codec = codecOf(descriptor, vary(settings, { bytes, buffers: "owned", unknownFields: "keep" }));
    copiers.set(type, codec);
  }
  return codec;
}

/** Holds a small message between encoding and decoding. No getter runs in that time, so all calls can share it. */
let transit: Uint8Array | undefined;

const TRANSIT_BYTES = 2 ** 16;

/**
 * Returns a deep copy that shares nothing with `message` and looks like a decoded message.
 *
 * @throws The `EncodeError` or `DecodeError` that encoding `message` and decoding it again would.
 */
export function clone<T>(type: LeanType<T>, message: Input<T>): T {
  const { encode, decode } = copierOf(type);
  const { bytes, start, end } = encode(message);
  if (end - start > TRANSIT_BYTES) return decode(bytes.slice(start, end)) as T;
  transit ??= new Uint8Array(TRANSIT_BYTES);
  copyInto(transit, 0, bytes, start, end);
  return decode(transit.subarray(0, end - start)) as T;
}
