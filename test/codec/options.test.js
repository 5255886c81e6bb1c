/** The options that shape a message. Enums, unknown and required fields, strings and limits have their own files. */
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { INT64_KINDS, rangeOf } from "../support/kinds.js";
import { SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fromHex, lengthField, varintField } from "../support/wire.js";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

test.each([
  [{ int46: "number" }, "int46"],
  [{ keepcase: true }, "keepcase"],
  [{ toString: true }, "toString"],
  [{ int64: "Number" }, "int64"],
  [{ int64: Number }, "int64"],
  [{ enums: "string" }, "enums"],
  [{ keepCase: "true" }, "keepCase"],
  [{ defaults: 0 }, "defaults"],
  [{ unknownFields: false }, "unknownFields"],
  [{ bytes: "buffer" }, "bytes"],
  [{ strings: "share" }, "strings"],
  [{ allowPartial: 1 }, "allowPartial"],
  [{ engine: "native" }, "engine"],
  [{ specialize: "no" }, "specialize"],
  [{ maxDepth: -1 }, "maxDepth"],
  [{ maxDepth: "10" }, "maxDepth"],
  [{ maxBytes: 2 ** 31 }, "maxBytes"],
  [{ maxBytes: 1.5 }, "maxBytes"],
  [{ maxDecodedBytes: Number.NaN }, "maxDecodedBytes"],
  ["js", "options"],
])("%j is a TypeError that names %s", (options, name) => {
  expect(assertThrows(() => SHOP.message("shop.Order", options), TypeError).message).toContain(name);
});

test("a wrong option shows what kind of value it has", () => {
  expect(() => SHOP.message("shop.Order", { keepCase: "true" })).toThrow('must be one of [false,true], got "true"');
  expect(() => SHOP.message("shop.Order", { maxDepth: 5n })).toThrow("got 5n");
  expect(() => SHOP.message("shop.Order", { int64: String })).toThrow("got a Function");
});

describe.each(TIERS)("$name", (tier) => {
  const order = (options) => typeOn(tier, SHOP, "shop.Order", options);

  test("equal options give the same type, and other options do not disturb it", () => {
    const Order = order();
    const loaded = (options) => SHOP.message("shop.Order", { ...options, ...tier.options });
    expect(loaded({ int64: "bigint", keepCase: undefined })).toBe(loaded());
    expect(order({ int64: "string" }).decode(SAMPLE_BYTES).id).toBe("7");
    assertDecodes(Order, SAMPLE_BYTES, sampleOrder());
  });

  describe.each(INT64_KINDS)("int64, for %s", (kind) => {
    const schema = parse(`
      syntax = "proto3";
      message Box {
        ${kind} one = 1; repeated ${kind} list = 2; map<${kind}, ${kind}> pairs = 3;
        oneof choice { ${kind} member = 4; bool flag = 5; }
      }`);
    const box = (int64) => typeOn(tier, schema, "Box", { int64 });
    const bytesOf = (value) => box("bigint").encode(value);
    const [min, max] = rangeOf(kind);
    const inRange = (values) => values.flatMap((value) => [value, -value]).filter((it) => it >= min && it <= max);
    const safe = inRange([0n, 1n, 2n ** 31n, 2n ** 32n - 1n, 2n ** 32n, SAFE - 1n, SAFE]);
    const unsafe = [...inRange([SAFE + 1n, SAFE + 2n, min]).filter(Boolean), max];
    const everywhere = (value) => ({ one: value, list: [value], pairs: { [max]: value }, member: value });

    test('"string" is exact', () => {
      for (const value of [...safe, ...unsafe]) {
        assertDecodes(box("string"), bytesOf(everywhere(value)), everywhere(String(value)));
      }
      assertDecodes(box("string"), concat(), { one: "0", list: [], pairs: {} });
    });

    test('"number" gives safe integers, and leaves keys alone', () => {
      for (const value of safe) assertDecodes(box("number"), bytesOf(everywhere(value)), everywhere(Number(value)));
      assertDecodes(box("number"), concat(), { one: 0, list: [], pairs: {} });
    });

    test('"number" throws rather than rounds', () => {
      for (const value of unsafe) {
        for (const [path, message] of [
          ["one", { one: value }],
          ["list[1]", { list: [1n, value] }],
          ['pairs["5"]', { pairs: { 5: value } }],
          ["member", { member: value }],
        ]) {
          const decode = () => box("number").decode(bytesOf(message));
          assertThrows(decode, DecodeError, { code: "unsafe-integer", path: `Box.${path}` });
        }
      }
    });

    test('"number" judges the final message', () => {
      const last = { one: 1, list: [], pairs: { 5: 1 }, flag: true };
      const bytes = concat(bytesOf({ one: max, pairs: { 5: max }, member: max }), bytesOf(last));
      assertSame(box("number").decode(bytes), last);
    });
  });

  test("keepCase decides which names encode reads", () => {
    const both = { giftNote: "camel", gift_note: "snake" };
    assertSame(order({ unknownKeys: "ignore" }).encode(both), lengthField(2, "camel"));
    assertSame(order({ unknownKeys: "ignore", keepCase: true }).encode(both), lengthField(2, "snake"));
    expect(() => order().encode(both)).toThrow('gift_note: no such field; did you mean "giftNote"?');
    expect(() => order({ keepCase: true }).encode(both)).toThrow('giftNote: no such field; did you mean "gift_note"?');
  });

  test("defaults: false leaves out zeros, but not fields with presence, nor negative zero", () => {
    const Order = order({ defaults: false });
    const present = concat(lengthField(2), lengthField(3), lengthField(7), varintField(9, 0));
    const bytes = concat(varintField(1, 0), varintField(5, 0), lengthField(6), lengthField(11), present);
    assertDecodes(Order, bytes, { giftNote: "", lines: [{}], parent: {}, voucher: 0 }, present);

    const floats = parse(`syntax = "proto3"; message Box { float narrow = 1; double wide = 2; }`);
    const Box = typeOn(tier, floats, "Box", { defaults: false });
    assertDecodes(Box, fromHex("0d00000080 110000000000000080"), { narrow: -0, wide: -0 });
    assertDecodes(Box, fromHex("0d00000000 110000000000000000"), {}, concat());
  });

  describe.each([1, 64, 65, 100_000])("bytes of length %d", (length) => {
    const data = new Uint8Array(length).fill(5);
    const bytes = concat(
      lengthField(7, lengthField(6, data)),
      lengthField(12, varintField(1, 1), lengthField(2, data)),
    );

    function decodeThenOverwrite(options) {
      const input = Buffer.from(concat([0, 0, 0], bytes).buffer, 3);
      const Order = order(options);
      const { parent, labels } = Order.decode(input);
      Order.decode(Order.encode({ token: new Uint8Array(bytes.length).fill(6) }));
      assertSame([parent.token, labels[1]], [data, data]);
      input.fill(9);
      return [parent.token, labels[1]];
    }

    test("are copied by default", () => {
      assertSame(decodeThenOverwrite({}), [data, data]);
    });

    test('alias the input with bytes: "view"', () => {
      const overwritten = new Uint8Array(length).fill(9);
      assertSame(decodeThenOverwrite({ bytes: "view" }), [overwritten, overwritten]);
    });
  });
});
