/** Odd values for each kind of field, and odd messages: what proto-loader makes of them, and where we differ. */
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { EncodeError } from "wiretable";
import { INT32_KINDS, INT64_KINDS } from "../support/kinds.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { protobufjs } from "./mend.js";
import { Long, loadBoth } from "./support.js";

const KINDS = [...INT32_KINDS, ...INT64_KINDS, "float", "double", "bool", "string", "bytes", "Colour", "Point"];

const SCHEMA = `syntax = "proto3";
  import "google/protobuf/any.proto";
  import "google/protobuf/empty.proto";
  enum Colour { NONE = 0; RED = 1; }
  message Point { int32 x = 1; string label = 2; }
  message Choice { oneof pick { int32 a = 1; string b = 2; Colour c = 3; } }
  message Keys { map<bool, int32> flags = 1; map<uint64, int32> ids = 2; map<int32, int32> small = 3; }
  message Names { string constructor = 1; string to_string = 2; }
  message Box { google.protobuf.Any item = 1; string before = 2; }
  ${KINDS.map((kind) => `message Of_${kind} { ${kind} one = 1; repeated ${kind} list = 2; map<string, ${kind}> map = 3; }`).join("\n")}`;

// biome-ignore format: a table
const VALUES = [
  undefined, null, true, false, 0, -0, 1, -1, 1.5, -1.5, 2 ** 31, 2 ** 32 + 5, -(2 ** 40), 2 ** 53, 2 ** 63, -(2 ** 63), 2 ** 64,
  1e40, -1e40, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY,
  "", "0", "-0", "7", "-7", "+7", " 7", "1.5", "1e3", "0x10", "12abc", "abc", "a-b", "NaN", "Infinity", "-Infinity", "true", "false",
  "4294967296", "-4294967296", "9007199254740993", "9223372036854775807", "-9223372036854775808", "18446744073709551615",
  "18446744073709551617", "123456789012345678901234", "RED", "red", "toString", "AQID", "AQI=", "AQI", "A", "é",
  Long.fromInt(-5), Long.MAX_UNSIGNED_VALUE, { low: 1, high: 2 }, { low: 2 ** 32 - 1, high: "2" }, { low: 3 },
  {}, { x: "4", extra: 1 }, [], [1, 2], [300, "7"], Buffer.from("hi"), Uint8Array.of(1), Int16Array.of(258), new Date(5),
];

/** The bytes in hex, or "refused". */
function outcome({ serialize }, value, Refusal = Error) {
  try {
    const bytes = serialize(value);
    assert(Buffer.isBuffer(bytes));
    return bytes.toString("hex");
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof assert.AssertionError) throw error;
    return "refused";
  }
}

/** proto-loader writes 0 for these, or leaves them out, and so loses them in silence. */
function isLost(kind, value) {
  if (value === undefined || value === null || typeof value === "string") return false;
  if (kind === "Point") return value instanceof Date;
  if (kind === "bytes") return value.length === undefined;
  return INT64_KINDS.includes(kind) && typeof value !== "number" && value.low === undefined;
}

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  const { ours, theirs } = loadBoth(tier, SCHEMA);
  const write = (type, value) => outcome(ours[type], value, EncodeError);
  const agree = (type, value) => expect(write(type, value), inspect(value)).toBe(outcome(theirs[type], value));

  test.each(KINDS)("odd values for %s: alone, in a list and in a map", (kind) => {
    for (const value of VALUES) {
      for (const message of [{ one: value }, { list: [value] }, { map: { key: value } }]) {
        if (isLost(kind, value)) expect(write(`Of_${kind}`, message), inspect(message)).toBe("refused");
        else agree(`Of_${kind}`, message);
      }
    }
  });

  test.each(INT64_KINDS)("a bigint for %s", (kind) => {
    for (const one of [0n, -1n, 2n ** 63n, 2n ** 64n + 3n]) agree(`Of_${kind}`, { one });
  });

  test("odd lists and maps", () => {
    for (const value of [0, "", false, null, 5, "ab", true, {}, [], new Array(2), [1], { a: 1 }]) {
      agree("Of_int32", { list: value });
      agree("Of_int32", { map: value });
    }
  });

  test("odd messages", () => {
    class Point {
      label = "own";
      get x() {
        return 3;
      }
    }
    const bare = Object.assign(Object.create(null), { x: 1 });
    const messages = [
      new Point(),
      Object.create({ x: 2 }),
      bare,
      { x: 1, $type: "Point", other: 2 },
      { x: 0, label: "" },
    ];
    for (const value of [...messages, undefined, null, 5, "text", [], () => {}]) {
      agree("Point", value);
      agree("Of_Point", { one: value });
      agree("google.protobuf.Empty", value);
    }
  });

  test("an Any is packed from its @type", () => {
    for (const url of ["Point", ".Point", "example.com/Point", "a/b/google.protobuf.Empty", "Empty", "no.Such", ""]) {
      agree("Box", { before: "a", item: { "@type": url, x: 1, label: "b", type_url: "u", value: "AQID" } });
    }
    agree("Box", { item: { "@type": "Box", item: { "@type": "Point", x: 1 } } });
    const cycle = { "@type": "Box" };
    cycle.item = cycle;
    agree("Box", cycle);
    expect(() => ours.Box.serialize(cycle)).toThrow("Box: nested deeper than maxDepth");
  });

  test("a missing required field is written as its default, unless it is a message", () => {
    const text =
      "message A { required int32 a = 1 [default = 5]; required string b = 2; } message B { required A a = 1; }";
    const both = loadBoth(tier, `syntax = "proto2"; ${text}`);
    expect(outcome(both.ours.B, { a: {} })).toBe(outcome(both.theirs.B, { a: {} }));
    expect(outcome(both.theirs.B, {})).toBe("refused");
    expect(() => both.ours.B.serialize({})).toThrow("B.a: required field is not set");
  });

  test("an error has the path of the value", () => {
    expect(() => ours.Of_Point.serialize({ list: [{}, 5] })).toThrow(
      "Of_Point.list[1]: expected a message object, got 5",
    );
    expect(() => ours.Of_bytes.serialize({ map: { k: "*" } })).toThrow('Of_bytes.map["k"]: expected');
  });

  test("a pair of surrogates that is split between two strings", () => {
    const value = Object.create({ list: ["\ud83d", "\ude00", 5] });
    expect(write("Of_string", value)).toBe("1203efbfbd1203efbfbd120135");
  });

  const Choice = protobufjs.parse(SCHEMA).root.lookupType("Choice");

  test.each([
    ["of two members of a oneof, the last", "Choice", { a: 1, b: "x", c: "no such" }, "120178"],
    ["a protobufjs message, without the defaults that it inherits", "Choice", Choice.create({ a: 1 }), "0801"],
    ["the key false", "Keys", { flags: { false: 1 } }, "0a0408001001"],
    ["a key that is no number", "Keys", { small: { abc: 1 } }, "refused"],
    ["a Map", "Keys", { ids: new Map([[2n, 1]]) }, "120408021001"],
    ["a typed array for a list", "Of_int32", { list: Int32Array.of(1, 2) }, "12020102"],
    ["a bigint for a 32-bit integer", "Of_int32", { one: 5n }, "0805"],
    ["a long decimal with a fraction", "Of_int64", { one: "123456789.5" }, "08959aef3a"],
    ["base64 with a line break at its end", "Of_bytes", { one: "AQ==\n" }, "0a0101"],
    ["base64 that goes on after its padding", "Of_bytes", { one: "AQ==AQ==" }, "refused"],
    ["fields named like the properties of Object.prototype", "Names", {}, ""],
  ])("unlike proto-loader: %s", (_, type, value, expected) => {
    expect(write(type, value)).toBe(expected);
    expect(outcome(theirs[type], value)).not.toBe(expected);
  });
});
