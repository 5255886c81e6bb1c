/** Re-entry where the kernel's memory has to grow, or is dropped. test/codec/reentry.test.js has the small cases. */
import { describe, expect, test, vi } from "vitest";
import { parse } from "wiretable";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField } from "../support/wire.js";

const MIB = 2 ** 20;

/** From a new copy of the library, whose memory has not grown yet. */
async function freshBox(tier) {
  vi.resetModules();
  const library = await import("wiretable");
  return typeOn(tier, library.parse(`syntax = "proto3"; message Box { string text = 1; bytes data = 2; }`), "Box");
}

const filled = (size) => new Uint8Array(size).fill(1, size >> 1);

describe.each(TIERS)("$name", (tier) => {
  // Compact code has no other encoder to fall back on, so it tries again for as long as the value grows.
  const mostGrowths = tier.name === "compact" ? 2 : Infinity;
  // A warm type tries the one-pass code before the kernel, and compact code reads the last size twice.
  const mostReads = tier.name === "warm" || tier.name === "compact" ? 4 : 3;

  test.runIf(tier.name === "compact")("a value that never stops growing ends at maxBytes", () => {
    const Box = typeOn(tier, parse("message Box { optional bytes data = 1; }"), "Box", { maxBytes: 4 * MIB });
    let reads = 0;
    const growing = {
      get data() {
        return filled(Math.min(MIB * 4 ** reads++, 64 * MIB));
      },
    };
    assertThrows(() => Box.encode(growing), Error, { code: "max-bytes" });
  });

  test.each([
    ["grows", (read) => MIB * 4 ** Math.min(read, mostGrowths)],
    ["shrinks", (read) => MIB >> (read * 10)],
  ])("a value that %s each time that it is read is written as one of its answers", async (_title, sizeAt) => {
    const Box = await freshBox(tier);
    let [reads, textReads] = [0, 0];
    const bytes = Box.encode({
      get text() {
        return `é${textReads++}`;
      },
      get data() {
        return filled(sizeAt(reads++));
      },
    });
    expect(reads).toBeLessThanOrEqual(mostReads);
    assertSame(bytes, concat(lengthField(1, `é${textReads - 1}`), lengthField(2, filled(sizeAt(reads - 1)))));
  });

  test("a getter handles a message that would drop the instance", async () => {
    const Box = await freshBox(tier);
    const bytes = Box.encode({
      text: "é",
      get data() {
        return Box.decode(Box.encode({ data: filled(20 * MIB) })).data.subarray(-2);
      },
    });
    assertSame(bytes, concat(lengthField(1, "é"), lengthField(2, [1, 1])));
  });

  test.each([100, MIB, 20 * MIB])("encodeInto writes over %d bytes that the value views", async (size) => {
    const Box = await freshBox(tier);
    const target = concat(filled(size), new Uint8Array(16));
    const length = Box.encodeInto({ text: "é", data: target.subarray(0, size) }, target, 1);
    assertSame(target.subarray(1, 1 + length), concat(lengthField(1, "é"), lengthField(2, filled(size))));
  });

  test("a getter takes the target of encodeInto away", async () => {
    const Box = await freshBox(tier);
    const target = new Uint8Array(16);
    const value = {
      get text() {
        structuredClone(target.buffer, { transfer: [target.buffer] });
        return "a";
      },
    };
    expect(() => Box.encodeInto(value, target)).toThrow(expect.objectContaining({ code: "buffer-too-small" }));
  });
});
