import { describe, expect, test } from "vitest";
import { DecodeError, parse, SchemaError } from "wiretable";
import { toJson } from "wiretable/json";
import {
  durationFromMillis,
  durationToMillis,
  packAny,
  structFromJson,
  structToJson,
  timestampFromDate,
  timestampToDate,
  unpackAny,
} from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { SCHEMA, urlOf } from "./schema.js";

test.each([
  ["1970-01-01T00:00:00.000Z", 0n, 0],
  ["2001-09-09T01:46:40.123Z", 1_000_000_000n, 123_000_000],
  ["1969-12-31T23:59:59.999Z", -1n, 999_000_000],
  ["1969-12-31T23:59:59.000Z", -1n, 0],
  ["0001-01-01T00:00:00.000Z", -62135596800n, 0],
  ["9999-12-31T23:59:59.999Z", 253402300799n, 999_000_000],
])("%s as a Timestamp", (text, seconds, nanos) => {
  assertSame(timestampFromDate(new Date(text)), { seconds, nanos });
  assertSame(timestampToDate({ seconds, nanos: nanos + 999_999 }).toISOString(), text);
});

test.each([
  [0, 0n, 0],
  [1500, 1n, 500_000_000],
  [-1500, -1n, -500_000_000],
  [-2000, -2n, 0],
  [-0.000001, 0n, -1],
  [315576000000999, 315576000000n, 999_000_000],
])("%d ms as a Duration", (millis, seconds, nanos) => {
  assertSame(durationFromMillis(millis), { seconds, nanos });
  assertSame(durationToMillis({ seconds, nanos }), millis);
});

test("a Duration that rounds up carries into its seconds", () => {
  assertSame(durationFromMillis(-999.9999999), { seconds: -1n, nanos: 0 });
});

test("what is out of range is a RangeError, and what is of another type a TypeError", () => {
  for (const text of ["never", "+010000-01-01", "0000-12-31"]) {
    assertThrows(() => timestampFromDate(new Date(text)), RangeError);
  }
  for (const millis of [Number.NaN, 1 / 0, 315576000001000]) assertThrows(() => durationFromMillis(millis), RangeError);
  assertThrows(() => timestampToDate({ nanos: -1 }), RangeError);
  assertThrows(() => durationToMillis({ seconds: -1, nanos: 1 }), RangeError);
  for (const value of [undefined, new Date(), { seconds: 0.5 }]) assertThrows(() => timestampToDate(value), TypeError);
  for (const convert of [timestampToDate, durationToMillis]) {
    expect(() => convert(Object.create({ seconds: 5 }))).toThrow('only inherits "seconds"');
  }
  assertThrows(() => timestampFromDate(0), TypeError);
  assertThrows(() => durationFromMillis("1"), TypeError);
  assertThrows(() => unpackAny(SCHEMA.message("shop.Line"), "text"), TypeError);
  expect(unpackAny(SCHEMA.message("shop.Line"), undefined)).toBeUndefined();
});

describe.each([{}, { keepCase: true, int64: "string", enums: "name" }, { defaults: false, int64: "number" }])(
  "with options %j",
  (options) => {
    const [Known, Line, Order] = ["Known", "Line", "Order"].map((name) => SCHEMA.message(`shop.${name}`, options));

    test("each helper makes what a message takes, and takes what a message gives", () => {
      const json = { a: [1, "two", null, { b: false }], c: {} };
      const sent = {
        any: packAny(Line, { sku: "A-1", count: 2 }),
        time: timestampFromDate(new Date(-1)),
        span: durationFromMillis(-500),
        struct: structFromJson(Known, json),
      };
      const received = Known.decode(Known.encode(sent));
      assertSame(toJson(Known, received), {
        any: { "@type": urlOf("shop.Line"), sku: "A-1", count: 2 },
        time: "1969-12-31T23:59:59.999Z",
        span: "-0.500s",
        struct: json,
      });
      assertSame(unpackAny(Line, received.any), { sku: "A-1", count: 2 });
      assertSame(unpackAny(Order, received.any), undefined);
      assertSame(timestampToDate(received.time).getTime(), -1);
      assertSame(durationToMillis(received.span), -500);
      assertSame(structToJson(Known, received.struct), json);
    });

    test("an empty message makes the round trip in an Any", () => {
      assertSame(unpackAny(Line, Known.decode(Known.encode({ any: packAny(Line, {}) })).any), Line.create());
    });
  },
);

test("structFromJson refuses what is not JSON, and a schema without Struct", () => {
  const Known = SCHEMA.message("shop.Known");
  assertThrows(() => structFromJson(Known, { a: [new Date()] }), DecodeError, {
    path: 'google.protobuf.Struct["a"][0]',
  });
  const Bare = parse('syntax = "proto3"; message Bare {}').message("Bare");
  expect(() => structFromJson(Bare, {})).toThrow(SchemaError);
});

test.each(TIERS.flatMap((tier) => [true, false].map((keepCase) => ({ ...tier, keepCase }))))(
  "on the $name tier, an Any packed with keepCase $keepCase keeps its URL in a message with the other setting",
  (tier) => {
    const Line = typeOn(tier, SCHEMA, "shop.Line", { keepCase: tier.keepCase });
    const Any = typeOn(tier, SCHEMA, "google.protobuf.Any", { keepCase: !tier.keepCase });
    assertSame(unpackAny(Line, Any.decode(Any.encode(packAny(Line, { count: 2 })))), { sku: "", count: 2 });
  },
);
