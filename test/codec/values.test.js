/** What `encode` takes for each kind of field, and what it refuses. */
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { INT32_KINDS, INT64_KINDS, rangeOf } from "../support/kinds.js";
import { SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fromHex, lengthField, varintField } from "../support/wire.js";

const NO_SCALARS = [{}, [], [1], () => 1, Symbol("s"), new Date(0)];
const NO_INTEGERS = [1.5, Number.NaN, Number.POSITIVE_INFINITY, true, false, "", "two", ...NO_SCALARS];
const NO_NUMBERS = ["1.5", "", true, false, 1n, ...NO_SCALARS];
const outside = (kind) => [rangeOf(kind)[0] - 1n, rangeOf(kind)[1] + 1n];

/** For each type, a value that is right and the values that are wrong. */
const TYPES = {
  ...Object.fromEntries(
    INT32_KINDS.map((kind) => [kind, [1, [...outside(kind).map(Number), 2 ** 32 + 1, "1", ...NO_INTEGERS]]]),
  ),
  ...Object.fromEntries(
    INT64_KINDS.map((kind) => {
      const texts = [...outside(kind).map(String), "1.0", "1e3", "0x10", " 1", "-"];
      const halves = [{ low: 1 }, { low: 1.5, high: 0 }, { low: "1", high: 0 }, { low: 0, high: 2 ** 32 }];
      return [kind, [1n, [...outside(kind), 2 ** 53, -(2 ** 53), ...texts, ...halves, ...NO_INTEGERS]]];
    }),
  ),
  float: [1, [3.5e38, -1e300, ...NO_NUMBERS]],
  double: [1, NO_NUMBERS],
  bool: [true, [0, 1, "true", "", ...NO_SCALARS]],
  string: ["a", [0, 1, false, Uint8Array.of(97), Object("a"), ...NO_SCALARS]],
  bytes: [Uint8Array.of(1), ["", "YQ==", 0, Uint16Array.of(1), new Float64Array(), { length: 0 }, ...NO_SCALARS]],
  Leaf: [{}, [0, 1, "", "a", false, [], [{}], new Date(0), new Map(), Uint8Array.of(1), () => ({})]],
};

const boxOf = (type) =>
  parse(`
    syntax = "proto3";
    message Leaf { int32 n = 1; }
    message Box {
      ${type} one = 1;
      optional ${type} maybe = 2;
      repeated ${type} list = 3;
      map<string, ${type}> pairs = 4;
      oneof choice { ${type} member = 5; }
    }`);

const keyedBy = (kind) => parse(`syntax = "proto3"; message Box { map<${kind}, int32> pairs = 1; }`);

/** Every member that takes a value finds the same fault. */
function assertRefused(type, value, path, code = "invalid-value") {
  const target = new Uint8Array(64);
  for (const call of [type.encode, type.byteLength, type.create, () => type.encodeInto(value, target)]) {
    const error = assertThrows(() => call(value), EncodeError, { code, path });
    expect(error.message.startsWith(`${error.path}: `)).toBe(true);
  }
  expect(type.verify(value).map((problem) => problem.path)).toEqual([path]);
}

describe.each(TIERS)("$name", (tier) => {
  const order = (options) => typeOn(tier, SHOP, "shop.Order", options);

  test.each(Object.keys(TYPES))("a wrong value for %s is refused wherever it stands", (type) => {
    const Box = typeOn(tier, boxOf(type), "Box", { defaults: false });
    const [right, wrongs] = TYPES[type];
    for (const wrong of wrongs) {
      for (const key of ["one", "maybe", "member"]) assertRefused(Box, { [key]: wrong }, `Box.${key}`);
    }
    for (const wrong of [...wrongs, null, undefined]) {
      assertRefused(Box, { list: [right, wrong] }, "Box.list[1]");
      assertRefused(Box, { list: [...new Array(40).fill(right), wrong, right] }, "Box.list[40]");
    }
    for (const wrong of [...wrongs, null]) assertRefused(Box, { pairs: { a: right, b: wrong } }, 'Box.pairs["b"]');
    assertRefused(Box, { list: new Array(1) }, "Box.list[0]");
    assertSame(Box.decode(Box.encode({ one: right, list: [right] })), { one: right, list: [right] });
  });

  test.each(INT64_KINDS)("%s takes a number, a string, and two halves", (kind) => {
    const Box = typeOn(tier, boxOf(kind), "Box");
    const [min, max] = rangeOf(kind);
    const everywhere = (value) => Box.encode({ one: value, maybe: value, list: [value, 1n], pairs: { k: value } });
    for (const value of [
      0n,
      1n,
      2n ** 31n,
      2n ** 32n + 5n,
      2n ** 53n - 1n,
      -1n,
      -(2n ** 32n),
      1n - 2n ** 53n,
      min,
      max,
    ]) {
      if (value < min) continue;
      const [low, high] = [value, value >> 32n].map((half) => Number(BigInt.asIntN(32, half)));
      const forms = [String(value), { low, high }, ...(Number.isSafeInteger(Number(value)) ? [Number(value)] : [])];
      for (const form of forms) assertSame(everywhere(form), everywhere(value), JSON.stringify(form));
    }
    if (min === 0n) assertRefused(Box, { one: -1 }, "Box.one");
  });

  test.each(INT64_KINDS)("%s refuses a number that may have been rounded, and says what to give", (kind) => {
    assertThrows(() => typeOn(tier, boxOf(kind), "Box").encode({ one: 2 ** 53 }), EncodeError, {
      message: "Box.one: expected a bigint or a safe integer, got 9007199254740992",
    });
  });

  test("a float is rounded, and an integer's negative zero is zero", () => {
    const Floats = typeOn(tier, boxOf("float"), "Box");
    assertSame(Floats.encode({ one: 0.1 }), fromHex("0d cdcccc3d"));
    assertSame(Floats.encode({ one: 3.4028235e38 }), fromHex("0d ffff7f7f"));
    assertSame(Floats.encode({ one: 1e-60 }), concat());
    for (const kind of ["int32", "uint32", "sint64"]) {
      assertSame(typeOn(tier, boxOf(kind), "Box").encode({ one: -0, maybe: -0 }), varintField(2, 0));
    }
  });

  test.each([
    ["int32", [Int32Array.of(-1, 5), Uint8Array.of(1, 200), Float64Array.of(3)], [Uint32Array.of(2 ** 31)]],
    ["fixed32", [Uint32Array.of(2 ** 31), Int32Array.of(7)], [Int32Array.of(-1), Float32Array.of(0.5)]],
    ["sint64", [BigInt64Array.of(-1n), Int32Array.of(-7)], [BigUint64Array.of(2n ** 63n), Float64Array.of(2 ** 53)]],
    ["fixed64", [BigUint64Array.of(2n ** 63n)], [BigInt64Array.of(-1n)]],
    ["float", [Float32Array.of(0.1), Float64Array.of(0.1)], [Float64Array.of(1e39)]],
    ["double", [Float64Array.of(1, 2, 3).subarray(1), Int16Array.of(-2), new Float64Array()], [BigInt64Array.of(1n)]],
  ])("a list of %s takes a typed array, and still checks its values", (kind, rights, wrongs) => {
    const Box = typeOn(tier, boxOf(kind), "Box");
    for (const list of rights) assertSame(Box.encode({ list }), Box.encode({ list: [...list] }));
    for (const list of wrongs) assertRefused(Box, { list }, "Box.list[0]");
  });

  test("bytes may be a Buffer, a view, or from another realm, and so may messages, lists and maps", () => {
    const foreign = runInNewContext("({ token: Uint8Array.of(1, 2) })");
    for (const token of [Buffer.from([1, 2]), Uint8Array.of(0, 1, 2, 3).subarray(1, 3), foreign.token]) {
      assertSame(order().encode({ token }), lengthField(6, [1, 2]));
    }
    const source = `({ lines: [{ count: 1 }], byShelf: new Map([["a", {}]]), labels: { 1: new Uint8Array() } })`;
    const native = { lines: [{ count: 1 }], byShelf: { a: {} }, labels: { 1: new Uint8Array() } };
    assertSame(order().encode(runInNewContext(source)), order().encode(native));
  });

  test.each([
    ["int32", [-5, "-5"], ["x", "1.5", "", "2147483648", "0x1", " 1"]],
    ["uint32", [4294967295, "4294967295"], ["-1", "4294967296"]],
    ["sint64", [-5n, -5, "-5"], ["x", "9223372036854775808", ""]],
    ["bool", [true, "true"], ["1", "yes", ""]],
  ])("the keys of a map of %s", (kind, forms, wrongs) => {
    const Box = typeOn(tier, keyedBy(kind), "Box");
    const message = { pairs: { [forms[0]]: 1 } };
    for (const key of forms) assertDecodes(Box, Box.encode({ pairs: new Map([[key, 1]]) }), message);
    for (const key of wrongs) assertRefused(Box, { pairs: { [key]: 1 } }, `Box.pairs[${JSON.stringify(key)}]`);
  });

  test("a Map is written in its own order", () => {
    const entry = (key) => lengthField(1, varintField(1, key), varintField(2, 0));
    const pairs = new Map([9, 1, 5].map((key) => [key, 0]));
    assertSame(typeOn(tier, keyedBy("int32"), "Box").encode({ pairs }), concat(entry(9), entry(1), entry(5)));
  });

  test("a list must be a list, a map a map, and the value a message", () => {
    for (const wrong of ["", "ab", 0, 1, {}, { length: 0 }, new Set(), new DataView(new ArrayBuffer(8))]) {
      for (const key of ["lines", "weights"]) assertRefused(order(), { [key]: wrong }, `shop.Order.${key}`);
    }
    // In Node 20, the constructor of every built-in iterator is `Object`.
    const iterator = Object.create({ [Symbol.toStringTag]: "Map Iterator", next: () => ({ done: true }) });
    for (const byShelf of ["", "ab", 0, [], [["a", {}]], new Set(), new Date(0), new Map().entries(), iterator]) {
      assertRefused(order(), { byShelf }, "shop.Order.byShelf");
    }
    for (const value of [0, "", "text", [], SAMPLE_BYTES, new Map(), Promise.resolve({})]) {
      assertRefused(order(), value, "shop.Order");
    }
    for (const value of [null, undefined])
      assertThrows(() => order().encode(value), EncodeError, { path: "shop.Order" });
  });

  test("null and undefined mean unset", () => {
    for (const unset of [null, undefined]) {
      const keys = [...Object.keys(sampleOrder()), "parent", "voucher", "barter"];
      const value = Object.fromEntries(keys.map((key) => [key, unset]));
      assertSame(order().encode({ ...value, voucher: 0 }), varintField(9, 0));
    }
  });

  test("two members of a oneof are an error, even if they are zero", () => {
    for (const parent of [
      { card: "", voucher: 0 },
      { card: "a", barter: {} },
    ]) {
      const { path } = assertThrows(() => order().encode({ parent }), EncodeError);
      expect(path).toMatch(/^shop\.Order\.parent/);
      assertRefused(order(), { parent }, path, "oneof-conflict");
    }
  });

  test("the getters of a class are values, and so are the properties of an object with no prototype", () => {
    class Line {
      sku = "A-1";
      get count() {
        return 2;
      }
    }
    const bare = (properties) => Object.assign(Object.create(null), properties);
    assertSame(order().encode(bare({ ...sampleOrder(), lines: [new Line()], byShelf: bare({}) })), SAMPLE_BYTES);
  });

  test("inherited data is never written", () => {
    const { encode } = order({ unknownKeys: "ignore" });
    assertSame(encode(Object.create(sampleOrder())), concat());
    assertSame(encode(Object.assign(Object.create({ card: "visa" }), { voucher: 1 })), varintField(9, 1));
  });

  test("the message has the path, what was expected and what came, and the next call works", () => {
    const Order = order();
    assertThrows(() => Order.encode({ ...sampleOrder(), lines: [{ sku: "é", count: "two" }] }), EncodeError, {
      name: "EncodeError",
      message: 'shop.Order.lines[0].count: expected an int32, got "two"',
    });
    assertSame(Order.encode(sampleOrder()), SAMPLE_BYTES);
    const deep = { parent: { byShelf: new Map([['a "b"', { sku: 1 }]]) } };
    assertRefused(Order, deep, 'shop.Order.parent.byShelf["a \\"b\\""].sku');
  });
});
