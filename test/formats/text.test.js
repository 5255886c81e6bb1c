/** The text format, with protoc as the judge in both directions. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, unknownFields } from "wiretable";
import { fromText, toText } from "wiretable/text";
import { SEED } from "../support/arbitrary.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { protocDecode, protocEncode, withFiles } from "../support/protoc.js";
import { concat, fromHex, lengthField, varintField } from "../support/wire.js";
import { FILES, SCHEMA } from "./schema.js";

const [Order, Known, Box, Items] = ["shop.Order", "shop.Known", "legacy.Box", "legacy.Set"].map((name) =>
  SCHEMA.message(name),
);

function askProtoc(verb, { descriptor }, input) {
  const source = { entry: descriptor.file.name, type: descriptor.fullName };
  return withFiles(FILES, (includeDir) => verb({ ...source, includeDir }, input));
}

function expectPrintedAsByProtoc(type, bytes) {
  expect(toText(type, type.decode(bytes), { printUnknownFields: true })).toBe(askProtoc(protocDecode, type, bytes));
}

describe("prints as protoc does", () => {
  test("floats and doubles", () => {
    // A power of two may lie exactly between two decimals.
    const powers = Array.from({ length: 280 }, (_, index) => 2 ** (index - 153));
    const edges = [0.1, 1e-4, 1e-5, 999999, 1e6, 1e15, 1e14 + 0.5, 1234567.125, -0, 1 / 0, -1 / 0, Number.NaN];
    const sample = (arbitrary) => [...powers, ...edges, ...fc.sample(arbitrary, { seed: SEED, numRuns: 5000 })];
    const value = { weights: sample(fc.noBias(fc.double())), ratios: sample(fc.noBias(fc.float())) };
    expectPrintedAsByProtoc(Order, Order.encode(value));
  });

  test("every byte, and map keys in order", () => {
    const byShelf = Object.fromEntries(["😀", "\uffff", "b", "", "ab", "a", "10", "9"].map((key) => [key, {}]));
    const token = Uint8Array.from({ length: 256 }, (_, index) => index);
    expectPrintedAsByProtoc(Order, Order.encode({ token, byShelf, states: { 10: 0, 9: 7, "-1": 1 } }));
  });

  test.each([1023, 1024, 1025, 2 ** 18, 2 ** 18 + 1])("a string and bytes of length %i", (length) => {
    const token = Uint8Array.from({ length }, (_, index) => index * 7);
    expectPrintedAsByProtoc(Order, Order.encode({ token, parent: { card: "".padEnd(length, 'a"é\n日') } }));
  });

  test("groups, extensions and a MessageSet", () => {
    expectPrintedAsByProtoc(Box, Box.encode({ id: 1, lid: { shut: false }, "[legacy.tags]": ["a", "b"] }));
    expectPrintedAsByProtoc(Items, Items.encode({ "[legacy.Item.item]": { n: 1 }, "[legacy.other]": {} }));
  });

  test("unknown fields, when asked", () => {
    let nested = varintField(1, 1);
    for (let level = 0; level < 12; level++) nested = lengthField(20, nested);
    const others = fromHex("a501 01000000 a901 0100000000000080 b301 0801 b401".replaceAll(" ", ""));
    const bytes = concat(varintField(30, -1n), lengthField(31, ""), lengthField(31, "text"), nested, others);
    expectPrintedAsByProtoc(Order, concat(bytes, varintField(1, 5)));
    expect(toText(Order, Order.decode(concat(bytes, varintField(1, 5))))).toBe("id: 5\n");
  });

  test("unknown bytes of every shape, which may or may not look like a message", () => {
    const byte = fc.constantFrom(0, 1, 2, 4, 8, 9, 10, 11, 12, 13, 14, 19, 20, 0x80, 0x8b, 0xff);
    const random = fc.sample(fc.noBias(fc.array(byte, { maxLength: 10 })), { seed: SEED, numRuns: 20_000 });
    const groups = [9, 10, 11].map((depth) => [...Array(depth).fill(11), ...Array(depth).fill(12)]);
    expectPrintedAsByProtoc(Order, concat(...[...random, ...groups].map((content) => lengthField(31, content))));
  });

  test("unknown bytes that look like a message only if a tag or a length is cut to 32 bits", () => {
    const tags = ["8880808010", "88808080808080808001", "8880808080808080808001", "8080808010"];
    const lengths = ["8180808010", "81808080808080808001", "8180808008"];
    const contents = [...tags.map((tag) => `${tag} 01`), ...lengths.map((length) => `0a ${length} 41`)];
    expectPrintedAsByProtoc(Order, concat(...contents.map((hex) => lengthField(31, fromHex(hex)))));
  });
});

test("damaged unknown fields are an EncodeError", () => {
  assertThrows(() => toText(Order, { [unknownFields]: Uint8Array.of(0xff) }), EncodeError, { code: "invalid-value" });
});

describe("reads as protoc does", () => {
  test.each([
    [Order, "id: -0x10, state: PAID; gift_note: 'a' \"b\" # note\n weights: [1, -inf, .5f, 1e999] weights: nan"],
    [Order, "lines [{sku: '\\303\\251\\u00e9é'}, <count: 017>] lines: {} lines: [] ratio: 1e39 state: 9"],
    [Order, "by_shelf { key: 'a' } states [{ value: PAID }] id: 0 id: 4"],
    [Order, "retired: -1.5 retired { a: [1, 2] b <c: 'd' 'e'> [x.y]: z } retired: [{}, {}] id: 1"],
    [Box, "id: 1 Lid { shut: t } [legacy.tags]: 'a' [ legacy . tags ]: ['b'] size: 2"],
    [Items, "[legacy.Item] { n: 1 } [legacy.other] {}"],
    [Known, "any { [type.googleapis.com/shop.Known] { any: <[type.googleapis.com/shop.Line]: { count: 1 }> } }"],
  ])("case %#", (type, text) => {
    assertSame(fromText(type, text), type.decode(askProtoc(protocEncode, type, text)));
  });

  test.each([
    [
      "lines {}\nlines {\n  count: 'two' }",
      "invalid-value",
      ".lines[1].count: expected a value of int32, got 'two'",
      3,
      10,
    ],
    ["parent { giftNote: '' }", "unknown-field", '.parent: shop.Order has no field "giftNote"', 1, 10],
    ["id: 1\nid: 2", "invalid-value", ".id: the field is not repeated, but is given twice", 2, 1],
    ["card: '' voucher: 0", "invalid-value", '.voucher: oneof "payment" already holds "card"', 1, 10],
    ["serials: [1, -0]", "invalid-value", ".serials[1]: expected a value of uint64, got -0", 1, 14],
    ["state: LOST", "invalid-value", ".state: expected a value of shop.State, got LOST", 1, 8],
    ["id 1", "invalid-syntax", '.id: expected ":", found "1"', 1, 4],
    ["parent {\n", "invalid-syntax", '.parent: expected a field name or "}", found the end of the text', 2, 1],
    ["id: 1 # a\0b", "invalid-syntax", ".id: a NUL character is allowed only as the escape \\0 in a string", 1, 10],
    ["parent { >", "invalid-syntax", '.parent: expected a field name or "}", found ">"', 1, 10],
    ["[shop.x", "invalid-syntax", ': expected the name of an extension, or a type URL, and then "]"', 1, 1],
  ])("refuses %j, with or without a BOM and CRLF", (text, code, problem, line, column) => {
    expect(() => askProtoc(protocEncode, Order, text)).toThrow();
    const message = `shop.Order${problem} (line ${line}, column ${column})`;
    for (const variant of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      assertThrows(() => fromText(Order, variant), DecodeError, { code, message });
    }
  });
});

test("a file with a BOM, CRLF and tabs reads as the clean one", () => {
  assertSame(fromText(Order, "\ufeff# é\r\nid:\t1 # one\r\ncard: 'a'\r\n"), Order.create({ id: 1, card: "a" }));
});

test("a comment ends with its line where lines end in CR alone", () => {
  assertSame(fromText(Order, "# note\rid: 1\r"), Order.create({ id: 1 }));
});

test("invalid UTF-8 is an error where the schema asks for validation, and is escaped elsewhere", () => {
  assertThrows(() => fromText(Order, "card: '\\377'"), DecodeError, { code: "invalid-utf8", path: "shop.Order.card" });
  assertSame(fromText(Box, "id: 1 [legacy.tags]: '\\377'")["[legacy.tags]"], ["\udcff"]);
});

test("the options of the type hold", () => {
  const Numbers = SCHEMA.message("shop.Order", { int64: "number" });
  assertThrows(() => fromText(Numbers, "id: 9007199254740992"), DecodeError, { code: "unsafe-integer" });
  assertThrows(() => fromText(Box, "id: 1 inner { key: 'a' }"), DecodeError, { code: "missing-required" });
  assertSame(fromText(SCHEMA.message("legacy.Box", { allowPartial: true }), ""), { inner: {} });
});

test("wrong arguments are TypeErrors", () => {
  assertThrows(() => toText(Order, {}, { printUnknown: true }), TypeError);
  assertThrows(() => fromText(Order, Buffer.from("id: 1")), TypeError);
});
