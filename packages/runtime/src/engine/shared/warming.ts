import type { Engine } from "./engine";

/** Each call counts as its bytes and this much more. */
const PER_CALL = 1 << 13;

/** Runs `first`, which is quick to start. Once its calls add up to `total` bytes, it calls `onWarm`. */
export function warmingEngine(first: Engine, total: number, onWarm: () => void): Engine {
  let left = total;

  function count(bytes: number): void {
    left -= PER_CALL + bytes;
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
