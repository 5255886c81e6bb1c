/** The default options choose between the one-pass code and the kernel. Each threshold is tested on both sides. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { evaluationsIn } from "../compiled/load.js";
import { assertSame } from "../support/assert.js";
import { callsIn } from "../support/engines.js";
import { times } from "../support/random.js";
import { warmed } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

function typeWith(field, options) {
  const type = parse(
    `syntax = "proto3"; message M { bytes data = 1; Inner inner = 2; } message Inner { ${field} }`,
  ).message("M", options);
  expect(type.engine).toEqual({ name: "wasm", specialized: options?.engine === "wasm" });
  return type;
}

/** A message of exactly `size` bytes, which is at least 131. */
function sized(size) {
  const data = new Uint8Array(size - 3).fill(7);
  return { message: { data }, bytes: lengthField(1, data) };
}

const usesKernel = (action) => {
  const { scan, emit, reference } = callsIn(action);
  expect(reference).toBe(0);
  return scan + emit > 0;
};

describe.each([
  { kind: "numbers", field: "int32 a = 1;", decode: 16_000, encode: 16_000 },
  { kind: "packed numbers", field: "repeated int32 a = 1;", decode: 512, encode: 4096 },
  { kind: "text", field: "string a = 1;", decode: 4096, encode: 512 },
  { kind: "a map", field: "map<string, int32> a = 1;", decode: 4096, encode: 512 },
])("a type that reaches $kind", ({ field, decode, encode }) => {
  test.each([0, 1])("decodes by the kernel past its threshold: %i over", (over) => {
    const [M, { message, bytes }] = [warmed(typeWith(field)), sized(decode + over)];
    expect(usesKernel(() => assertSame(M.decode(bytes), message))).toBe(over > 0);
  });

  test.each([0, 1])("encodes by the kernel after a message past its threshold: %i over", (over) => {
    const [M, { message, bytes }] = [warmed(typeWith(field)), sized(encode + over)];
    expect(usesKernel(() => assertSame(M.encode(message), bytes))).toBe(false);
    expect(usesKernel(() => assertSame(M.encode({}), concat()))).toBe(over > 0);
    expect(usesKernel(() => M.encode({}))).toBe(false);
  });
});

test("a message too large for the one-pass buffer goes to the kernel at once", () => {
  const [M, data] = [warmed(typeWith("")), new Uint8Array(5 * 2 ** 20).fill(1)];
  expect(usesKernel(() => assertSame(M.encode({ data }), lengthField(1, data)))).toBe(true);
});

test('engine: "wasm" always uses the kernel', () => {
  const M = warmed(typeWith("", { engine: "wasm" }));
  expect([usesKernel(() => M.decode(concat())), usesKernel(() => M.encode({}))]).toEqual([true, true]);
});

test("what the one-pass code declines goes to the kernel", () => {
  const M = warmed(typeWith("int32 a = 1; int32 b = 2;"));
  const twice = concat(lengthField(2, varintField(1, 1)), lengthField(2, varintField(2, 2)));
  expect(usesKernel(() => expect(M.decode(twice).inner).toEqual({ a: 1, b: 2 }))).toBe(true);
});

test.each([
  [24, 0],
  [25, 256],
])("after %i characters of two bytes, %i messages go to the kernel", (count, expected) => {
  const M = warmed(typeWith("string a = 1;"));
  expect(usesKernel(() => M.decode(lengthField(2, lengthField(1, "é".repeat(count)))))).toBe(false);
  expect(callsIn(() => times(300, () => M.decode(concat()))).scan).toBe(expected);
});

describe("a large message of a type that can hold text", () => {
  const withText = (length) => ({ data: new Uint8Array(1000), inner: { a: "x".repeat(length) } });

  // The tape has 252 words of data, and 4 for each of three entries.
  test.each([
    [263, 1024],
    [264, 0],
  ])("with %i characters sends the next %i to the one-pass encoder", (length, count) => {
    const [M, message] = [warmed(typeWith("string a = 1;")), withText(length)];
    const bytes = M.encode(message);
    expect(usesKernel(() => M.encode(message))).toBe(true);
    expect(callsIn(() => times(1025, () => assertSame(M.encode(message), bytes))).emit).toBe(1025 - count);
  });

  test("goes back to the kernel when it outgrows the one-pass encoder", () => {
    const [M, data] = [warmed(typeWith("string a = 1;")), new Uint8Array(3 * 2 ** 20).fill(1)];
    times(2, () => M.encode(withText(0)));
    expect(usesKernel(() => assertSame(M.encode({ data }), lengthField(1, data)))).toBe(true);
    expect(usesKernel(() => M.encode(withText(0)))).toBe(true);
  });
});

describe("while a type warms up", () => {
  function chainOf(count) {
    const links = times(count, (at) => `message M${at} { bytes data = 1; M${(at + 1) % count} next = 2; }`);
    return parse(`syntax = "proto3"; ${links.join(" ")}`).message("M0");
  }

  test.each([
    [16, 4096, "the kernel"],
    [17, 4096, "the reference"],
    [17, 4097, "the kernel"],
  ])("and reaches %i tables, %i bytes go to %s", (tables, size, engine) => {
    const [M, { message, bytes }] = [chainOf(tables), sized(size)];
    const { scan, reference } = callsIn(() => assertSame(M.decode(bytes), message));
    expect([scan, reference]).toEqual(engine === "the kernel" ? [1, 0] : [0, 1]);
  });
});

test("code is generated only after 256 empty calls, or for a large one", () => {
  const [Small, Large] = [typeWith(""), typeWith("")];
  expect(evaluationsIn(() => times(255, (call) => (call % 2 ? Small.encode({}) : Small.decode(concat()))))).toBe(0);
  expect(Small.engine).toEqual({ name: "wasm", specialized: false });
  expect(evaluationsIn(() => Small.decode(concat()))).toBeGreaterThan(0);
  expect(Small.engine).toEqual({ name: "wasm", specialized: true });
  const long = (size) => lengthField(1, new Uint8Array(size - 4));
  const Medium = typeWith("");
  expect(evaluationsIn(() => Medium.decode(long(127.5 * 1024 - 1)))).toBe(0);
  expect(evaluationsIn(() => Large.decode(long(127.5 * 1024)))).toBeGreaterThan(0);
});
