import type { Engine } from "./engine";

/** Generating and optimizing a type's code takes about as long as this many small calls lose without it. */
const CALLS = 256;

/** Runs `first`, which is quick to start. After `CALLS` calls, or fewer that add up to `total` bytes, it calls `onWarm`. */
export function warmingEngine(first: Engine, total: number, onWarm: () => void): Engine {
  let left = total;

  function count(bytes: number): void {
    left -= total / CALLS + bytes;
    if (left > 0) return;
    left = Number.POSITIVE_INFINITY;
    onWarm();
  }

  return {
    info: first.info,
    decode(bytes) {
      count(bytes.length);
      return first.decode(bytes);
    },
    encode(value) {
      const output = first.encode(value);
      count(output ? output.end - output.start : 0);
      return output;
    },
  };
}
