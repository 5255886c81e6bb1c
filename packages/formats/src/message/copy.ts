/** Copies go through bytes: the engines are faster than a walk over the objects, and the result is exactly a decoded one. */

import { type Codec, codecOf, copyInto, type Input, type MessageType, settle, shapeOfType } from "@wiretable/runtime";

const copiers = /* @__PURE__ */ new WeakMap<object, Codec>();

/** The codec of `type`, but its messages are whole and share no memory. */
export function copierOf<T>(type: MessageType<T>): Codec {
  let codec = copiers.get(type);
  if (!codec) {
    const { descriptor, settings } = shapeOfType(type);
    const bytes = settings.bytes === "view" ? "copy" : settings.bytes;
    codec = codecOf(descriptor, settle({ ...settings, bytes, buffers: "owned", unknownFields: "keep" }));
    copiers.set(type, codec);
  }
  return codec;
}

/** Holds a small message between encoding and decoding. No getter runs in that time, so all calls can share it. */
let transit: Uint8Array | undefined;

const TRANSIT_BYTES = 2 ** 16;

/**
 * Returns a deep copy that shares nothing with `message` and looks like a decoded message. It keeps unknown fields,
 * which `structuredClone` drops.
 *
 * @throws The `EncodeError` or `DecodeError` that encoding `message` and decoding it again would.
 */
export function clone<T>(type: MessageType<T>, message: Input<T>): T {
  const { encode, decode } = copierOf(type);
  const { bytes, start, end } = encode(message);
  if (end - start > TRANSIT_BYTES) return decode(bytes.slice(start, end)) as T;
  transit ??= new Uint8Array(TRANSIT_BYTES);
  copyInto(transit, 0, bytes, start, end);
  return decode(transit.subarray(0, end - start)) as T;
}

/**
 * Returns a new message: what decoding the bytes of `a` and then of `b` returns. Lists are joined and nested messages
 * are merged. For any other field or map key that `b` sets, its value wins. A plain proto3 field that is zero in `b` is
 * not set; to clear a field, use `applyMask`.
 *
 * @throws The `EncodeError` or `DecodeError` that encoding each and decoding the two would.
 */
export function merge<T>(type: MessageType<T>, a: Input<T>, b: Input<T>): T {
  const [first, second] = [type.encode(a), type.encode(b)];
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return copierOf(type).decode(both) as T;
}
