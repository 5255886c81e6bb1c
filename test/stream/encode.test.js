import protobuf from "protobufjs";
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { encodeDelimited } from "wiretable/stream";
import { assertSame, assertThrows } from "../support/assert.js";
import { SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, lengthField } from "../support/wire.js";

describe.each(TIERS)("$name", (tier) => {
  const Order = typeOn(tier, SHOP, "shop.Order");

  test("it writes what protobufjs writes, at sizes around each threshold and in any order", () => {
    const source = 'syntax = "proto3"; message Text { string text = 1; }';
    const [Ours, Theirs] = [typeOn(tier, parse(source), "Text"), protobuf.parse(source).root.lookupType("Text")];
    const around = (size) => Array.from({ length: 12 }, (_, index) => size - 8 + index);
    const sizes = [...around(28), ...around(2 ** 7), ...around(2 ** 14), 2 ** 21 - 5, 2 ** 21 - 4];
    const values = [...sizes, ...sizes.toReversed(), 70_000, 1].map((size) => ({
      text: "ab".repeat(size).slice(size),
    }));
    const results = values.map((value) => encodeDelimited(Ours, value));
    for (const [index, bytes] of results.entries()) {
      assertSame(bytes, concat(Theirs.encodeDelimited(values[index]).finish()));
      expect(bytes.buffer.byteLength).toBe(bytes.length);
    }
  });

  test("an empty message is one byte", () => {
    assertSame(encodeDelimited(Order, {}), Uint8Array.of(0));
  });

  test("errors are those of encode, and maxBytes leaves out the length", () => {
    assertThrows(() => encodeDelimited(Order, { id: "x" }), EncodeError, { path: "shop.Order.id" });
    const limitedTo = (maxBytes) => typeOn(tier, SHOP, "shop.Order", { maxBytes });
    assertSame(encodeDelimited(limitedTo(SAMPLE_BYTES.length), sampleOrder()), frame(SAMPLE_BYTES));
    assertThrows(() => encodeDelimited(limitedTo(SAMPLE_BYTES.length - 1), sampleOrder()), EncodeError, {
      code: "max-bytes",
    });
  });

  test.each([3, 2 ** 14 - 3, 2 ** 15])("a getter may encode a message of %i bytes", (size) => {
    const token = new Uint8Array(size).fill(7);
    const value = {
      get token() {
        return encodeDelimited(Order, { token }).subarray(-3);
      },
    };
    assertSame(encodeDelimited(Order, value), frame(lengthField(6, [7, 7, 7])));
  });
});
