/** The kernel's memory is let go when it is large, and a call is finished even when it cannot grow. */
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { heap } from "@wiretable/runtime/engine/wasm/memory";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { DecodeError, parse, useKernel } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { times } from "../support/random.js";
import { KERNEL_TIERS, TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, repeatBytes, varintField } from "../support/wire.js";

const MIB = 2 ** 20;

const TEXT = `syntax = "proto2";
  message Box { optional bytes data = 1; optional string text = 2; repeated Box boxes = 3; optional int32 id = 4; }`;

const box = (tier) => typeOn(tier, parse(TEXT), "Box", { defaults: false });

const SMALL = [varintField(4, 1), { id: 1 }];

const wideText = (width, step = 1) =>
  `syntax = "proto2"; message Wide {
    repeated Wide parts = 1; ${times(width, (index) => `optional int32 f${index} = ${index * step + 2};`).join("")}
  }`;

const KERNEL = new WebAssembly.Module(readFileSync(new URL("../../build/kernel.wasm", import.meta.url)));

/** Returns a function that returns the largest size to which any kernel's memory has grown since. */
function watchGrowth() {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow");
  return () => Math.max(0, ...grow.mock.contexts.map(({ buffer }) => buffer.byteLength));
}

// Each test starts with a new instance, and no large one set aside.
beforeEach(() => useKernel(KERNEL));
afterEach(() => vi.restoreAllMocks());

describe.each(KERNEL_TIERS)("$name", (tier) => {
  test("a large instance is set aside, after a result and after an error", () => {
    const [Box, data] = [box(tier), new Uint8Array(20 * MIB).fill(1)];
    const bytes = lengthField(1, data);
    for (const call of [
      () => assertSame(Box.decode(bytes), { data }),
      () => assertSame(Box.encode({ data }), bytes),
      () => assertThrows(() => Box.decode(bytes.subarray(0, -1)), DecodeError, { code: "truncated" }),
    ]) {
      useKernel(KERNEL);
      const { kernel } = heap;
      call();
      expect(kernel.memory.buffer.byteLength).toBeGreaterThan(32 * MIB);
      expect(heap.u8.length).toBeLessThan(MIB);
      assertDecodes(Box, ...SMALL);
    }
  });

  test("the next large message takes it again, until the collector has given it back", async () => {
    const [Box, data] = [box(tier), new Uint8Array(20 * MIB).fill(1)];
    const bytes = lengthField(1, data);
    assertSame(Box.encode({ data }), bytes);
    assertDecodes(Box, bytes, { data });
    const grown = watchGrowth();
    assertSame(Box.encode({ data }), bytes);
    assertDecodes(Box, ...SMALL);
    assertSame(Box.decode(bytes), { data });
    expect(grown()).toBe(0);

    await new Promise(setImmediate);
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    assertSame(Box.decode(bytes), { data });
    expect(grown()).toBeGreaterThan(32 * MIB);
  });

  test("2 MB of empty messages take at most 40 MiB, and no more than maxDecodedBytes", () => {
    const flood = repeatBytes(lengthField(1), 1e6);
    const wide = (options) => typeOn(tier, parse(wideText(20)), "Wide", { defaults: false, ...options });
    const grown = watchGrowth();
    assertThrows(() => wide({ maxDecodedBytes: 8 * MIB }).decode(flood), DecodeError, { code: "max-decoded-bytes" });
    expect(grown()).toBeLessThanOrEqual(8 * MIB);
    expect(wide().decode(flood).parts).toHaveLength(1e6);
    expect(grown()).toBeGreaterThan(8 * MIB);
    expect(grown()).toBeLessThanOrEqual(40 * MIB);
  });

  test("where the memory cannot grow, the call is finished all the same", () => {
    const Box = box(tier);
    const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
      throw new RangeError("no more memory");
    });
    const size = heap.u8.length;
    const [data, text, count] = [new Uint8Array(size).fill(1), "é".repeat(size), size >> 4];
    for (const [type, bytes, message] of [
      [Box, lengthField(1, data), { data }],
      [Box, lengthField(2, text), { text }],
      [Box, repeatBytes(lengthField(3), count), { boxes: times(count, () => ({})) }],
      [typeOn(tier, parse(wideText(size >> 5)), "Wide", { defaults: false }), varintField(2, 1), { f0: 1 }],
    ]) {
      grow.mockClear();
      assertDecodes(type, bytes, message);
      expect(grow).toHaveBeenCalled();
      assertDecodes(Box, ...SMALL);
    }
  });

  test("where there is no room for a new instance, the large one goes on", () => {
    const [Box, data] = [box(tier), new Uint8Array(20 * MIB)];
    vi.spyOn(WebAssembly, "Instance").mockImplementation(function refuse() {
      throw new RangeError("no more memory");
    });
    assertDecodes(Box, lengthField(1, data), { data });
    expect(heap.u8.length).toBeGreaterThan(32 * MIB);
    vi.restoreAllMocks();
    assertDecodes(Box, ...SMALL);
    expect(heap.u8.length).toBeLessThan(MIB);
  });

  test("empty messages of a wide type do not take the arena to gigabytes", () => {
    const Wide = typeOn(tier, parse(wideText(1000)), "Wide");
    const { kernel } = heap;
    expect(Wide.decode(repeatBytes(lengthField(1), 20_000)).parts).toHaveLength(20_000);
    expect(kernel.memory.buffer.byteLength).toBeLessThan(50 * MIB);
  });

  test("a failure while tables are written leaves none half made", () => {
    const [Earlier, Box] = [box(tier), box(tier)];
    assertDecodes(Earlier, ...SMALL);
    vi.spyOn(Int32Array.prototype, "set").mockImplementationOnce(() => {
      throw new RangeError("Maximum call stack size exceeded");
    });
    assertThrows(() => Box.decode(concat()), DecodeError, { code: "max-depth" });
    for (const type of [Box, Earlier]) assertDecodes(type, ...SMALL);
  });
});

/**
 * Returns types whose tables take 124 kB each, and 13 MiB in all: each set of options has its own. Gaps between the field
 * numbers make a table large with few fields, which are slow to lower.
 */
function largeTypes() {
  const schema = parse(wideText(1150, 16));
  return times(110, (serial) => typeOn(TIERS[1], schema, "Wide", { defaults: false, maxDepth: serial }));
}

const LAST_FIELD = [varintField(1149 * 16 + 2, 1), { f1149: 1 }];

test("tables are flushed at 8 MiB, and those in use come back", () => {
  const kept = TIERS.map(box);
  const ends = largeTypes().map((Wide) => {
    assertDecodes(Wide, ...LAST_FIELD);
    for (const Box of kept) assertDecodes(Box, ...SMALL);
    return heap.base;
  });
  expect(Math.max(...ends)).toBeGreaterThan(8 * MIB);
  expect(Math.max(...ends)).toBeLessThan(9 * MIB);
  expect(ends.at(-1)).toBeLessThan(8 * MIB);
});

test("the cache of tables grows to hold all that are used in turn", () => {
  const types = largeTypes();
  const round = () => {
    for (const Wide of types) assertDecodes(Wide, ...LAST_FIELD);
    return [heap.tables, heap.base];
  };
  const [, , [tables, base], last] = times(4, round);
  expect(base).toBeGreaterThan(12 * MIB);
  expect(last[0]).toBe(tables);
  expect(last[1]).toBe(base);
});
