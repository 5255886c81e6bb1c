/** Ways to see memory, on Node with `--expose-gc`. */
import { setTimeout } from "node:timers/promises";

export const MIB = 2 ** 20;

/** The heap, buffers and WebAssembly memories that are still held. Buffers are freed a moment after a collection. */
export async function heldBytes() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setTimeout(10);
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** What stays held after `work`, with its result. */
export async function growthOver(work) {
  const before = await heldBytes();
  globalThis.result = work();
  return (await heldBytes()) - before;
}

/**
 * Gives a function that tells the largest size to which the kernel's memory has grown since, or 0. A large instance is
 * dropped, so its size is noted as it grows.
 */
export function watchKernel() {
  const { grow } = WebAssembly.Memory.prototype;
  let largest = 0;
  WebAssembly.Memory.prototype.grow = function noteSize(pages) {
    const earlier = grow.call(this, pages);
    largest = Math.max(largest, this.buffer.byteLength);
    return earlier;
  };
  return () => largest;
}
