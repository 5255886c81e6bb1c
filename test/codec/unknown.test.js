import { describe, expect, test } from "vitest";
import { EncodeError, parse, unknownFields } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fixed32Field, fixed64Field, fromHex, groupField, lengthField, varintField } from "../support/wire.js";

const schema = parse(`
  syntax = "proto2";
  message Empty {}
  message Box {
    optional int32 count = 1;
    optional string label = 2;
    optional Box inner = 3;
    optional fixed32 narrow = 4;
    optional fixed64 wide = 5;
    repeated int32 numbers = 6;
    repeated string labels = 7;
    map<string, int32> totals = 8;
    optional group Pair = 9 { optional int32 a = 1; }
    oneof choice { int32 left = 10; int32 right = 11; }
    optional int32 far = 5000;
  }`);

const WRITERS = {
  varint: (number) => varintField(number, -1),
  fixed64: (number) => fixed64Field(number, 0x0102030405060708n),
  length: (number) => lengthField(number, [0xff, 0x00, 0x80]),
  group: (number) => groupField(number, varintField(1, 1), groupField(number, lengthField(2, [0xff]))),
  fixed32: (number) => fixed32Field(number, 0x01020304),
};

/** The wire types that each field accepts. */
const ACCEPTS = {
  1: ["varint"],
  2: ["length"],
  3: ["length"],
  4: ["fixed32"],
  5: ["fixed64"],
  6: ["varint", "length"],
  7: ["length"],
  8: ["length"],
  9: ["group"],
  10: ["varint"],
  5000: ["varint"],
};

const stray = varintField(20, 1);
const count = varintField(1, 7);

test("their key is a string, which a copy keeps", () => {
  expect(unknownFields).toBe("$unknown");
});

describe.each(TIERS)("$name", (tier) => {
  const box = (options) => typeOn(tier, schema, "Box", { defaults: false, ...options });

  test.each(Object.keys(WRITERS))("an unknown %s field is kept, and written last", (wireType) => {
    for (const number of [12, 16, 4999, 5001, 2 ** 29 - 1]) {
      const unknown = WRITERS[wireType](number);
      assertDecodes(box(), concat(unknown, count), { count: 7, [unknownFields]: unknown }, concat(count, unknown));
      assertDecodes(box({ unknownFields: "drop" }), concat(unknown, count), { count: 7 }, count);
      assertDecodes(typeOn(tier, schema, "Empty"), unknown, { [unknownFields]: unknown });
    }
  });

  test.each(Object.keys(ACCEPTS))("field %s with the wrong wire type is unknown", (number) => {
    for (const [wireType, write] of Object.entries(WRITERS)) {
      if (ACCEPTS[number].includes(wireType)) continue;
      const bytes = write(Number(number));
      assertDecodes(box(), bytes, { [unknownFields]: bytes });
    }
  });

  test("the wrong wire type does not displace a member of a oneof", () => {
    const wrong = fixed32Field(11, 1);
    assertDecodes(box(), concat(varintField(10, 1), wrong), { left: 1, [unknownFields]: wrong });
  });

  test("they keep their order and their spelling", () => {
    const [first, padded, last] = [varintField(30, 1), fromHex("a08100 818000"), lengthField(25, "x")];
    const unknown = concat(first, padded, last);
    const bytes = concat(first, count, padded, count, last);
    assertDecodes(box(), bytes, { count: 7, [unknownFields]: unknown }, concat(count, unknown));
  });

  test("each message keeps its own, and those of a merged message join", () => {
    const [a, b, c, d] = [21, 22, 23, 24].map((number) => varintField(number, number));
    const message = {
      inner: { [unknownFields]: concat(a, c) },
      pair: { [unknownFields]: d },
      [unknownFields]: b,
    };
    const bytes = concat(lengthField(3, a), b, lengthField(3, c), groupField(9, d));
    assertDecodes(box(), bytes, message, concat(lengthField(3, a, c), groupField(9, d), b));
  });

  test("thousands of them, between known fields", () => {
    const unknown = Array.from({ length: 3000 }, (_, index) => lengthField(100 + index, "x".repeat(index % 40)));
    const bytes = concat(...unknown.flatMap((field) => [field, count]));
    assertDecodes(box(), bytes, { count: 7, [unknownFields]: concat(...unknown) }, concat(count, ...unknown));
  });

  test("a map entry that holds an unknown field is unknown as a whole", () => {
    const clean = lengthField(8, lengthField(1, "a"), varintField(2, 1));
    for (const extra of [stray, fixed32Field(2, 1), varintField(1, 1)]) {
      const odd = lengthField(8, lengthField(1, "b"), varintField(2, 2), extra);
      assertDecodes(box(), concat(odd, clean), { totals: { a: 1 }, [unknownFields]: odd }, concat(clean, odd));
    }
  });

  test("they survive a spread, and are a copy of the input", () => {
    const input = concat(stray);
    const message = box().decode(input);
    input.fill(0);
    assertSame(box().encode({ ...message, count: 7 }), concat(count, stray));
  });

  test("their key comes after the fields that are always there", () => {
    const message = { numbers: [], labels: [], totals: {}, count: 7, [unknownFields]: stray };
    assertDecodes(box({ defaults: true }), concat(stray, count), message, concat(count, stray));
  });

  test("anything but bytes under their key is an error", () => {
    for (const value of ["abc", [8, 1], 5]) {
      assertThrows(() => box().encode({ [unknownFields]: value }), EncodeError, { code: "invalid-value" });
    }
  });
});
