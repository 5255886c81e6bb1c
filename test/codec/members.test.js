/** The members of `MessageType`, and `whichOneof`. */
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { EncodeError, parse, SchemaError, unknownFields, whichOneof } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { emptyOrder, SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn, warmed } from "../support/tiers.js";
import { concat, varintField } from "../support/wire.js";

const SIZE = SAMPLE_BYTES.length;

test("by default a type starts on the generic tier, and warms up to the specialized one", () => {
  // Another file may have warmed the types of SHOP.
  const Order = parse('syntax = "proto3"; message Order { int32 id = 1; }').message("Order");
  expect(Order.engine).toEqual({ name: "wasm", specialized: false });
  expect(warmed(Order).engine).toEqual({ name: "wasm", specialized: true });
});

test("a wrong name suggests a near one", () => {
  expect(assertThrows(() => SHOP.message("shop.Ordr"), SchemaError).message).toContain("shop.Order");
});

describe.each(TIERS)("$name", (tier) => {
  const order = (options) => typeOn(tier, SHOP, "shop.Order", options);

  test("descriptor and engine", () => {
    expect(order().descriptor.fullName).toBe("shop.Order");
    expect(typeof order().engine.reason).toBe(tier.engine.name === "js" ? "string" : "undefined");
  });

  test("methods work detached, and pass over the further arguments of `map`", () => {
    const { decode, encode, encodeInto, byteLength, create, verify } = order();
    const orders = [sampleOrder(), sampleOrder()];
    assertSame([SAMPLE_BYTES, SAMPLE_BYTES].map(decode), orders);
    assertSame(orders.map(encode), [SAMPLE_BYTES, SAMPLE_BYTES]);
    assertSame(orders.map(byteLength), [SIZE, SIZE]);
    assertSame(orders.map(create), orders);
    assertSame(orders.map(verify), [[], []]);
    assertSame(encodeInto(sampleOrder(), new Uint8Array(SIZE)), SIZE);
  });

  describe("decode", () => {
    const padded = concat([0xff, 0xff, 0xff], SAMPLE_BYTES, [0xff]);
    const shared = new Uint8Array(new SharedArrayBuffer(SIZE));
    shared.set(SAMPLE_BYTES);

    test.each([
      ["a Uint8Array", SAMPLE_BYTES],
      ["a Buffer", Buffer.from(SAMPLE_BYTES)],
      ["an ArrayBuffer", concat(SAMPLE_BYTES).buffer],
      ["a view at an odd offset", padded.subarray(3, -1)],
      ["a DataView", new DataView(padded.buffer, 3, SIZE)],
      ["a view of shared memory", shared],
      ["an array from another realm", runInNewContext("Uint8Array").from(SAMPLE_BYTES)],
    ])("takes %s", (_title, input) => {
      assertSame(order().decode(input), sampleOrder());
    });

    test.each([[undefined], [null], ["0807"], [7], [[8, 7]], [{ length: 0 }]])("refuses %j", (input) => {
      assertThrows(() => order().decode(input), TypeError);
    });

    test("gives messages that share nothing that can be changed", () => {
      const Order = order();
      const first = Order.decode(concat());
      first.lines.push({});
      first.weights.push(1);
      first.byShelf.top = {};
      assertDecodes(Order, concat(), emptyOrder());
    });

    test("leaves its input, and earlier results, as they were", () => {
      const Order = order();
      const input = concat(SAMPLE_BYTES);
      const message = Order.decode(input);
      assertSame(input, SAMPLE_BYTES);
      input.fill(0);
      Order.decode(Order.encode({ token: new Uint8Array(500).fill(9), card: "x".repeat(500) }));
      assertSame(message, sampleOrder());
    });
  });

  test.each([0, 1, 62, 63, 5000, 100_000])("encode gives a buffer of its own, with a token of %d bytes", (length) => {
    const Order = order();
    const value = { token: new Uint8Array(length).fill(1) };
    const bytes = Order.encode(value);
    const copy = concat(bytes);
    assertSame([bytes.byteOffset, bytes.buffer.byteLength], [0, bytes.length]);
    Order.encode({ token: new Uint8Array(length).fill(2) });
    assertSame(structuredClone(bytes, { transfer: [bytes.buffer] }), copy);
    assertSame(Order.encode(value), copy);
  });

  describe("encodeInto", () => {
    const blank = (length) => new Uint8Array(length).fill(0xaa);

    test("writes at the offset, and nowhere else", () => {
      for (const offset of [undefined, 0, 5]) {
        const whole = blank(SIZE + 10);
        assertSame(order().encodeInto(sampleOrder(), whole.subarray(1), offset), SIZE);
        assertSame(whole, concat(blank(1 + (offset ?? 0)), SAMPLE_BYTES, blank(9 - (offset ?? 0))));
      }
    });

    test("fills a target exactly, a Buffer too", () => {
      const target = Buffer.alloc(SIZE + 2);
      assertSame(order().encodeInto(sampleOrder(), target, 2), SIZE);
      assertSame(concat(target), concat([0, 0], SAMPLE_BYTES));
      assertSame(order().encodeInto({}, target, target.length), 0);
    });

    test.each([
      [SIZE - 1, 0],
      [SIZE + 1, 2],
      [0, 0],
    ])("does not touch %d bytes that are too few from offset %d", (length, offset) => {
      const target = blank(length);
      const call = () => order().encodeInto(sampleOrder(), target, offset);
      expect(assertThrows(call, EncodeError, { code: "buffer-too-small", size: SIZE }).message).toContain(`${SIZE}`);
      assertSame(target, blank(length));
    });

    test.each([-1, 1.5, Number.NaN, "1", 1000])("refuses the offset %j", (offset) => {
      const target = blank(200);
      assertThrows(() => order().encodeInto(sampleOrder(), target, offset), Error);
      assertSame(target, blank(200));
    });

    test("may write over bytes that the value views", () => {
      const target = concat([1, 2, 3], blank(SIZE - 3));
      order().encodeInto({ ...sampleOrder(), token: target.subarray(0, 3) }, target);
      assertSame(target, SAMPLE_BYTES);
    });
  });

  describe("create", () => {
    test("fills in defaults at every depth, and may drop what is no field", () => {
      assertSame(order().create(), emptyOrder());
      const partial = { parent: { barter: {} }, lines: [{ count: 1 }], byShelf: { top: {} }, card: null, typo: 1 };
      assertThrows(() => order().create(partial), EncodeError, { code: "unknown-field", path: "shop.Order.typo" });
      assertSame(order({ unknownKeys: "ignore" }).create(partial), {
        ...emptyOrder(),
        lines: [{ sku: "", count: 1 }],
        byShelf: { top: { sku: "", count: 0 } },
        parent: { ...emptyOrder(), barter: { sku: "", count: 0 } },
      });
    });

    test("gives values in their decoded form", () => {
      const token = Uint8Array.of(1);
      const partial = { id: "7", state: "PAID", weights: Float64Array.of(2), labels: new Map([[3, token]]) };
      const whole = { ...emptyOrder(), id: 7n, state: 1, weights: [2], labels: { 3: token } };
      assertSame(order().create(partial), whole);
      assertSame(order({ int64: "number", enums: "name" }).create(whole), { ...whole, id: 7, state: "PAID" });
    });

    test("leaves its argument alone, and keeps unknown fields", () => {
      const unknown = varintField(99, 1);
      const partial = Object.freeze({ lines: Object.freeze([Object.freeze({})]), [unknownFields]: unknown });
      const created = order().create(partial);
      assertSame(created, { ...emptyOrder(), lines: [{ sku: "", count: 0 }], [unknownFields]: unknown });
    });

    test("does not set a field with presence to its declared default", () => {
      const proto2 = parse(`syntax = "proto2"; message Box { optional int32 count = 1 [default = 5]; }`);
      assertSame(typeOn(tier, proto2, "Box").create(), {});
    });
  });

  test("verify gives every problem, and keys that are no field", () => {
    const problems = order().verify({
      id: 1.5,
      lines: [{ sku: "ok" }, { count: "two", colour: "red" }, null],
      byShelf: { top: { sku: 5 } },
      gift_note: "a",
    });
    const paths = ["id", "lines[1].count", "lines[1].colour", "lines[2]", 'byShelf["top"].sku', "gift_note"];
    expect(problems.map(({ path }) => path).sort()).toEqual(paths.map((path) => `shop.Order.${path}`).sort());
    for (const problem of problems)
      expect(problem).toEqual({ path: problem.path, message: expect.stringMatching(/\w/) });
  });

  test("whichOneof names the member that is set", () => {
    const Order = order();
    expect(whichOneof(Order, Order.decode(SAMPLE_BYTES), "paymentMethod")).toBe("card");
    expect(whichOneof(Order, { card: null, voucher: 0, barter: undefined }, "paymentMethod")).toBe("voucher");
    expect(whichOneof(Order, emptyOrder(), "paymentMethod")).toBeUndefined();
    expect(whichOneof(order({ keepCase: true }), { barter: {} }, "payment_method")).toBe("barter");
    expect(() => whichOneof(Order, {}, "paymnt")).toThrow(/paymnt/);
  });
});
