/**
 * The shared buffers of `buffers: "pooled"`. Making an `ArrayBuffer` costs more than encoding a small message, so results
 * are cut from a larger one. No part of it is handed out twice, and it is collected with the last result that views it.
 */

import { copyBytes, copyInto } from "./bytes";

const POOL_BYTES = 65_536;

/** A larger result gets a buffer of its own, which bounds the room left over at the end of a pool. */
const LARGEST_POOLED = 16_384;

let buffer = /* @__PURE__ */ new ArrayBuffer(0);
let pool = /* @__PURE__ */ new Uint8Array(buffer);
let poolView = /* @__PURE__ */ new DataView(buffer);
let used = 0;

/** Returns where `size` bytes lie in the pool: at a multiple of 8, as any typed array may. */
function take(size: number): number {
  // A pool that a caller has transferred has no length, and so is replaced here.
  if (used + size >= pool.length) {
    buffer = new ArrayBuffer(POOL_BYTES);
    pool = new Uint8Array(buffer);
    poolView = new DataView(buffer);
    used = 0;
  }
  const offset = used;
  used = (offset + size + 7) & ~7;
  return offset;
}

/** `source[start..end)` as a plain `Uint8Array` that may share its buffer. */
export function copyToPool(source: Uint8Array, start: number, end: number): Uint8Array {
  const size = end - start;
  if (size > LARGEST_POOLED) return copyBytes(source, start, end);
  const offset = take(size);
  copyInto(pool, offset, source, start, end);
  return new Uint8Array(buffer, offset, size);
}

/** Up to this size, a loop of words beats the calls that copy in bulk. */
const SMALL = 128;

/** As `copyToPool`, for memory that has a `view` and a word to spare after `end`. */
export function copyWordsToPool(source: Uint8Array, start: number, end: number, view: DataView): Uint8Array {
  const size = end - start;
  if (size > SMALL) return copyToPool(source, start, end);
  const offset = take(size);
  const target = poolView;
  // The last word may run over, but only into the padding that `take` leaves. It is masked, to show nothing there.
  const whole = size & ~3;
  for (let index = 0; index < whole; index += 4)
    target.setInt32(offset + index, view.getInt32(start + index, true), true);
  if (size & 3) target.setInt32(offset + whole, view.getInt32(start + whole, true) & ((1 << (size << 3)) - 1), true);
  return new Uint8Array(buffer, offset, size);
}

/** A typed array of zeros that may share its buffer. */
export function pooledArray(array: Float64ArrayConstructor, length: number): Float64Array {
  const size = length * array.BYTES_PER_ELEMENT;
  if (size > LARGEST_POOLED) return new array(length);
  const offset = take(size);
  return new array(buffer, offset, length);
}
