/** What the conformance suite leaves open about ProtoJSON: options, exactness, odd input and the errors. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { SEED } from "../support/arbitrary.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { SCHEMA, urlOf } from "./schema.js";

const Order = SCHEMA.message("shop.Order");
const Known = SCHEMA.message("shop.Known");
const Box = SCHEMA.message("legacy.Box");

describe("writing", () => {
  const order = { id: 7n, giftNote: "", state: 1, token: Uint8Array.of(251, 255), renamed: "x" };

  test.each([
    [undefined, '{"id":"7","giftNote":"","state":"PAID","token":"+/8=","@other name":"x"}'],
    [{ enumAsInteger: true }, '{"id":"7","giftNote":"","state":1,"token":"+/8=","@other name":"x"}'],
    [{ useProtoFieldName: true }, '{"id":"7","gift_note":"","state":"PAID","token":"+/8=","renamed":"x"}'],
  ])("with options %j", (options, expected) => expect(toJsonString(Order, order, options)).toBe(expected));

  test("alwaysEmitImplicit adds only the fields without presence", () => {
    const zeros = { id: "0", lines: [], byShelf: {}, state: "NEW", token: "", weights: [], states: {}, ratio: 0 };
    const expected = { ...zeros, serials: [], "@other name": "", ratios: [] };
    assertSame(toJson(Order, {}, { alwaysEmitImplicit: true }), expected);
    assertSame(toJson(Box, { id: 1 }, { alwaysEmitImplicit: true }), { id: 1, inner: {} });
  });

  test("indents as JSON.stringify does", () => {
    const property = fc.property(fc.jsonValue(), fc.integer({ min: 1, max: 10 }), (json, indent) => {
      const value = JSON.parse(JSON.stringify({ value: json }));
      expect(toJsonString(Known, fromJson(Known, value), { indent })).toBe(JSON.stringify(value, null, indent));
    });
    fc.assert(property, { seed: SEED });
  });

  test("takes every form that encode takes", () => {
    const states = new Map([
      [1, "NEW"],
      ["1", "PAID"],
    ]);
    const value = {
      id: { low: 1, high: 1 },
      card: null,
      weights: Float64Array.of(1.5),
      states,
      serials: [1, "2"],
    };
    expect(toJsonString(Order, value)).toBe(
      '{"id":"4294967297","weights":[1.5],"states":{"1":"PAID"},"serials":["1","2"]}',
    );
  });

  test("spells odd numbers, and floats with no noise", () => {
    const value = { weights: [-0, Number.NaN, -1 / 0, 1e21], ratio: -0, ratios: [0.1, 16777216, 1e-45, 3.4028235e38] };
    expect(toJsonString(Order, value)).toBe(
      '{"weights":[-0,"NaN","-Infinity",1e+21],"ratio":-0,"ratios":[0.1,16777216,1.4013e-45,3.4028235e+38]}',
    );
  });

  test("spells numbers as JSON.stringify does", () => {
    const decimal = fc.tuple(fc.maxSafeInteger(), fc.nat(16), fc.nat(12)).map(([digits, dropped, places]) => {
      return Number(`${Math.trunc(digits / 10 ** dropped)}e-${places}`);
    });
    const edges = [1e-7, 1e-6, 1.5e-6, 999999.999999999, 1e6 + 1e-6, 1e9 - 1e-6, 1e9, 1e9 + 0.5, 2 ** 53 - 1, 2 ** 53];
    const powers = Array.from({ length: 20 }, (_, power) => 10n ** BigInt(power)).flatMap((ten) => [ten - 1n, ten]);
    const sample = fc.sample(fc.noBias(fc.oneof(decimal, fc.double({ noNaN: true }))), { seed: SEED, numRuns: 20_000 });
    const weights = [...edges, ...powers.map(Number), ...sample].filter((value) => value && Number.isFinite(value));
    const serials = [...powers, 2n ** 53n - 1n, 2n ** 53n + 1n, 2n ** 63n, 2n ** 64n - 1n].map(String);
    expect(toJsonString(Order, { weights, serials })).toBe(JSON.stringify({ weights, serials }));
  });

  test("spells strings as JSON.stringify does, at every length", () => {
    for (const odd of ["", '"', "\\", "\n", "\0", "\x1f", "\x7f", "\x80", "語", "😀", "😀😀\t"]) {
      const texts = Array.from({ length: 70 }, (_, length) => "a".repeat(length));
      const lines = texts.flatMap((text) => [{ sku: `${odd + text}.` }, { sku: `.${text + odd}` }]);
      expect(toJsonString(Order, { lines })).toBe(JSON.stringify({ lines }));
    }
  });

  test("writes keys that are not plain ASCII", () => {
    const type = parse(`syntax = "proto3";
      message Odd { int32 a = 1 [json_name = "größe"]; int32 b = 2 [json_name = '"']; }`).message("Odd");
    expect(toJsonString(type, { a: 1, b: 2 })).toBe('{"größe":1,"\\"":2}');
  });

  test("is not upset by a getter that writes JSON, or by an earlier call that failed", () => {
    assertThrows(() => toJsonString(Order, { giftNote: "é", card: 1 }), EncodeError);
    const line = Object.defineProperty({}, "sku", { get: () => toJsonString(Order, { id: 2 }) });
    const expected = { id: "1", lines: [{ sku: '{"id":"2"}' }] };
    assertSame(toJsonString(Order, { id: 1, lines: [line] }), JSON.stringify(expected));
    assertSame(toJson(Order, { id: 1, lines: [line] }), expected);
  });

  test("writes a lone surrogate as U+FFFD", () => {
    expect(toJsonString(Order, { card: '\ud800"😀\\ud800\n' })).toBe('{"card":"\ufffd\\"😀\\\\ud800\\n"}');
  });

  test.each([
    [Order, { card: "\ud800😀\udc00", byShelf: { "\udc00": {}, 1000: {}, ["__proto__"]: {} } }],
    [Order, { weights: [-0, Number.NaN, 1 / 0], ratios: [0.1], serials: [2n ** 64n - 1n], states: { "-1": -1 } }],
    [Known, { times: [{ seconds: -1, nanos: 5 }, {}], span: { nanos: -1000 }, mask: { paths: ["a_b"] }, boxed: {} }],
    [Known, { any: {}, value: { listValue: { values: [{ nullValue: 0 }, { nullValue: 1 }, { structValue: {} }] } } }],
    [Known, { any: { typeUrl: "x/google.protobuf.Duration", value: Uint8Array.of(8, 1) } }],
    [Known, { any: { typeUrl: "x/shop.Line", value: Uint8Array.of(16, 1) } }],
  ])("toJson gives what the text of toJsonString parses to (%#)", (type, value) => {
    assertSame(toJson(type, value), JSON.parse(toJsonString(type, value)));
  });

  test.each([0, 1, 8191, 8192, 8193, 300_000])("writes and reads %i bytes", (length) => {
    const token = Uint8Array.from({ length }, (_, index) => index * 7);
    const json = toJson(Order, { token }, { alwaysEmitImplicit: true });
    assertSame(json.token, Buffer.from(token).toString("base64"));
    assertSame(fromJson(Order, json).token, token);
    assertSame(fromJson(Order, { token: Buffer.from(token).toString("base64url") }).token, token);
  });

  test.each([
    [{ times: [{}, { seconds: 253402300800n }] }, "shop.Known.times[1]", /not a valid Timestamp/],
    [{ span: { seconds: 1, nanos: -1 } }, "shop.Known.span", /not a valid Duration/],
    [{ mask: { paths: ["a,b"] } }, "shop.Known.mask", /no JSON form/],
    [{ struct: { fields: { a: {} } } }, 'shop.Known.struct["a"]', /no member set/],
    [{ value: { numberValue: Number.NaN } }, "shop.Known.value", /NaN/],
    [{ any: { typeUrl: "x/shop.Lin" } }, "shop.Known.any", /"x\/shop.Lin" names no message/],
    [{ any: { typeUrl: "x/shop.Line", value: Uint8Array.of(8) } }, "shop.Known.any", /does not decode/],
  ])("refuses what has no JSON form: %o", (value, path, problem) => {
    const { message } = assertThrows(() => toJson(Known, value), EncodeError, { code: "invalid-value", path });
    expect(message).toMatch(problem);
  });
});

describe("64-bit integers", () => {
  test.each([
    ["9007199254740991", 9007199254740991n],
    ["9007199254740993", 9007199254740993n],
    ["-9223372036854775808", -(2n ** 63n)],
    ["9223372036854775807", 2n ** 63n - 1n],
    ["9.223372036854775807e18", 2n ** 63n - 1n],
    ["92233720368547758070e-1", 2n ** 63n - 1n],
    ["1e18", 10n ** 18n],
    ["0e999999999", 0n],
  ])("%s is exact, bare or quoted", (literal, id) => {
    assertSame(fromJsonString(Order, `{"id":${literal}}`).id, id);
    assertSame(fromJsonString(Order, `{"id":"${literal}"}`).id, id);
  });

  test.each(["9223372036854775808", "9007199254740993.5", "1e19", "1e999999999", "0.5"])("%s is refused", (literal) => {
    assertThrows(() => fromJsonString(Order, `{"id":${literal}}`), DecodeError, { code: "invalid-value" });
    assertThrows(() => fromJsonString(Order, `{"id":"${literal}"}`), DecodeError, { code: "invalid-value" });
  });

  test("a large integer beside them is still a double, and no string", () => {
    const { serials, weights } = fromJsonString(
      Order,
      '{"serials":[18446744073709551615],"weights":[9007199254740993]}',
    );
    assertSame([serials, weights], [[2n ** 64n - 1n], [9007199254740992]]);
    assertThrows(() => fromJsonString(Order, '{"card":9007199254740993}'), DecodeError, { path: "shop.Order.card" });
  });

  test("are never rounded", () => {
    const unsafe = { code: "unsafe-integer", path: "shop.Order.id" };
    assertThrows(() => fromJson(Order, { id: 2 ** 53 }), DecodeError, unsafe);
    const Numbers = SCHEMA.message("shop.Order", { int64: "number" });
    assertSame(fromJson(Numbers, { id: "9007199254740991" }).id, 2 ** 53 - 1);
    assertThrows(() => fromJson(Numbers, { id: "9007199254740992" }), DecodeError, unsafe);
  });

  test('pass through an Any under int64: "number"', () => {
    const type = SCHEMA.message("shop.Known", { int64: "number" });
    const json = { any: { "@type": urlOf("shop.Order"), id: "9007199254740993" } };
    assertSame(toJson(type, fromJson(type, json)), json);
  });
});

describe("reading", () => {
  test.each([
    [
      '{\n  "lines": [{}, {\n    "count": "two"}]}',
      "invalid-value",
      '.lines[1].count: expected an int32, got "two"',
      3,
      5,
    ],
    ['{"by_shelf": {"a": []}}', "invalid-value", '.byShelf["a"]: expected an object, got an Array', 1, 15],
    ['{"lines": [null]}', "invalid-value", ".lines[0]: expected an object, got null", 1, 12],
    ['{"parent": {"idd": 1}}', "unknown-field", '.parent: shop.Order has no field "idd"', 1, 13],
    ['{"state": "LOST"}', "invalid-value", '.state: expected a value of shop.State, got "LOST"', 1, 2],
    ['{"card": "", "voucher": 0}', "invalid-value", '.voucher: oneof "payment" already holds "card"', 1, 14],
    [
      '{"giftNote": null, "gift_note": ""}',
      "invalid-value",
      ".giftNote: the field is given under both its names",
      1,
      20,
    ],
    ['{"states": {"1": 0, "01": 0}}', "invalid-value", '.states["01"]: key 1 is given twice', 1, 21],
    ['{"parent": {"id": 1,\n"\\u0069d": 2}}', "invalid-syntax", '.parent: key "id" is given twice', 2, 1],
    ['{"card": "\\ud800"}', "invalid-utf8", ".card: the string holds half of a surrogate pair", 1, 2],
    ['{"token": "a"}', "invalid-value", '.token: expected bytes in base64, got "a"', 1, 2],
    ['{"id": 1,\n}', "invalid-syntax", ': expected a key in double quotes, found "}"', 2, 1],
    ['{"weights": [NaN]}', "invalid-syntax", '.weights[0]: NaN is not JSON; write it in quotes, as "NaN"', 1, 14],
    ['{"card": "a', "invalid-syntax", ".card: expected the closing quote, found the end of the text", 1, 12],
    ["", "invalid-syntax", ": expected a value, found the end of the text", 1, 1],
    ["\ufffd\ufffd{\0}\0", "invalid-syntax", ": the text seems to be UTF-16 or binary; save it as UTF-8", 1, 1],
  ])("explains %j, with or without a BOM and CRLF", (text, code, problem, line, column) => {
    const message = `shop.Order${problem} (line ${line}, column ${column})`;
    for (const variant of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      assertThrows(() => fromJsonString(Order, variant), DecodeError, { code, message });
    }
  });

  test("a file with a BOM, CRLF and tabs reads as the clean one", () => {
    assertSame(fromJsonString(Order, '\ufeff{\r\n\t"card"\t: "\ufeff"\r\n}\r\n'), Order.create({ card: "\ufeff" }));
  });

  test.each([
    [Order, '{"card":"\\":","card":":"}'],
    [Order, '{"byShelf":{"\\\\":{},"\\\\" :{}}}'],
    [Order, '{"ignored":[{"a":1,"a":1}]}'],
    [Known, '{"struct":{"a":{"b":1},"a":2}}'],
    [Known, '{"any":{"@type":"x/shop.Line","@type":"x/shop.Line"}}'],
    [Known, '{"any":{"@type":"x/google.protobuf.Value","value":1,"value":{"a":1}}}'],
  ])("finds the repeated key in case %#", (type, text) => {
    const { message } = assertThrows(() => fromJsonString(type, text, { ignoreUnknownFields: true }), DecodeError);
    expect(message).toMatch(/given twice/);
  });

  test("takes strings that only look like keys", () => {
    for (const card of ["::1", '{"a":1}', '\\":'])
      assertSame(fromJsonString(Order, JSON.stringify({ card })).card, card);
  });

  test("ignoreUnknownFields passes over keys and enum values, but not over wrong types", () => {
    const options = { ignoreUnknownFields: true };
    const json = { more: { a: [1] }, state: "LOST", states: { 1: "LOST", 2: "PAID" } };
    assertSame(fromJson(Order, json, options), Order.create({ states: { 2: 1 } }));
    assertSame(fromJson(Box, { id: 1, size: 3 }, options), Box.create({ id: 1 }));
    assertThrows(() => fromJson(Box, { id: 1, size: 3 }), DecodeError, { path: "legacy.Box.size" });
    assertThrows(() => fromJson(Order, { state: true }, options), DecodeError, { path: "shop.Order.state" });
  });

  test("wants required fields, unless allowPartial", () => {
    const path = 'legacy.Box.inner["a"].id';
    assertThrows(() => fromJson(Box, { id: 1, inner: { a: {} } }), DecodeError, { code: "missing-required", path });
    assertSame(fromJson(SCHEMA.message("legacy.Box", { allowPartial: true }), {}), { inner: {} });
  });

  test.each([[new Date()], [new Map()], [[]], [new Uint8Array()], ["{}"]])("refuses %o as a message", (json) => {
    assertThrows(() => fromJson(Order, json), DecodeError, { code: "invalid-value", path: "shop.Order" });
  });
});

describe("names and well-known types", () => {
  test.each([
    [Box, { id: 1, foo_bar: 1, fooBar: 2, "[legacy.tags]": ["a"] }],
    [Known, { time: "1969-12-31T23:59:59.999Z", span: "-0.000000001s", mask: "a.fooBar,b", value: null, boxed: "0" }],
    [Known, { times: ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999999999Z", "2000-02-29T00:00:00.000001Z"] }],
    [Known, { any: { "@type": "a/b/google.protobuf.Any", value: { "@type": "x/google.protobuf.Empty" } } }],
    [Known, { any: { "@type": urlOf("legacy.Box"), id: 1 }, struct: { a: [null, true, { b: "" }, []] } }],
  ])("case %# makes the round trip under any options", ({ descriptor }, json) => {
    for (const options of [{}, { keepCase: true, enums: "name", int64: "number", defaults: false }]) {
      const type = SCHEMA.message(descriptor.fullName, options);
      const message = fromJsonString(type, JSON.stringify(json));
      assertSame(message, type.decode(type.encode(message)));
      assertSame(toJson(type, message), json);
    }
  });

  test("a time before 1970 counts its nanos forwards, and an offset is applied", () => {
    assertSame(fromJson(Known, { time: "1969-12-31T23:29:59.25-00:30" }).time, { seconds: -1n, nanos: 250_000_000 });
  });

  test.each(["2023-02-29T00:00:00Z", "2023-01-01T24:00:00Z", "2023-01-01T00:00:60Z", "0001-01-01T00:00:00+00:01"])(
    "%s is no time",
    (time) => void assertThrows(() => fromJson(Known, { time }), DecodeError, { path: "shop.Known.time" }),
  );

  test("an enum value may have a JSON name", () => {
    const type = parse(`
      edition = "2026";
      import "google/protobuf/json_enumvalue_options.proto";
      enum Tone { TONE_UNSPECIFIED = 0; TONE_DARK = 1 [(pb.enumvalue.json).string = "very dark"]; }
      message Paint { repeated Tone tones = 1; }`).message("Paint");
    const message = fromJson(type, { tones: ["very dark", "TONE_DARK"] });
    assertSame(toJson(type, message), { tones: ["very dark", "very dark"] });
  });

  test("a message that only borrows a well-known name is an ordinary one", () => {
    const schema = parse('syntax = "proto3"; package google.protobuf; message Timestamp { string text = 1; }');
    const type = schema.message("google.protobuf.Timestamp");
    assertSame(toJson(type, fromJson(type, { text: "noon" })), { text: "noon" });
  });
});

test("wrong arguments are TypeErrors", () => {
  expect(() => toJson(Order, {}, { indnet: 2 })).toThrow(/^unknown option "indnet"/);
  assertThrows(() => toJsonString(Order, {}, { indent: "2" }), TypeError, {
    message: 'option "indent" must be an integer from 0 to 10, got "2"',
  });
  assertThrows(() => fromJson(Order, {}, { ignoreUnknownFields: 1 }), TypeError);
  assertThrows(() => fromJsonString(Order, Buffer.from("{}")), TypeError);
  assertThrows(() => toJson({}, Order), TypeError);
  assertThrows(() => toJson(undefined, {}), TypeError);
});
