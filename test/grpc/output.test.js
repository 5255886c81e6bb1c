/** The objects that are deserialized, for each combination of options, and where they differ from proto-loader's. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { assertThrows } from "../support/assert.js";
import { withFiles } from "../support/protoc.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { assertIdentical, COMMON, Long, loadBoth, loadOn } from "./support.js";

const PROTO2 = `syntax = "proto2"; package a.b;
  enum Size { option allow_alias = true; SMALL = 3; LITTLE = 3; LARGE = 4; }
  message M {
    optional int64 big_one = 1 [default = -5];
    optional fixed64 Big_Two = 2;
    optional float _ratio_ = 3 [default = 0.1];
    optional string text_2 = 4 [default = "hi"];
    optional bytes raw__data = 5;
    optional Size size = 6 [default = LARGE];
    optional Size other_size = 7;
    repeated Size sizes = 8;
    map<int32, bytes> blobs = 9;
    optional group Some_Group = 10 { required bool is_on = 1 [default = true]; }
    oneof the_choice { double number = 11; M inner_m = 12; }
    repeated sint64 deltas = 13;
    extensions 100 to 200;
    extend M { repeated int32 inner_extra = 101; }
  }
  extend M { optional uint64 outer_extra = 100; }`;

const PROTO3 = `syntax = "proto3"; package a.b;
  import "google/protobuf/any.proto";
  import "google/protobuf/struct.proto";
  message M { optional int32 may_be = 1; int32 plain = 2; google.protobuf.Value value = 3; repeated google.protobuf.Any items = 4; }`;

function encodeAll(text, values) {
  const { encode } = parse(text).message("a.b.M", { keepCase: true });
  return values(encode).map((value) =>
    Buffer.from(typeof value === "string" ? Buffer.from(value, "hex") : encode(value)),
  );
}

const SAMPLES = [
  {
    text: PROTO2,
    payloads: encodeAll(PROTO2, () => [
      {},
      {
        big_one: -(2n ** 63n),
        Big_Two: 2n ** 64n - 1n,
        _ratio_: Number.NaN,
        text_2: "",
        raw__data: Uint8Array.of(1, 255),
      },
      { size: 3, sizes: [4, 3], blobs: { 1: Uint8Array.of(7) }, some_group: { is_on: false }, number: -1 / 0 },
      {
        inner_m: { number: 0 },
        deltas: [-1n, 2n ** 53n + 1n],
        "[a.b.outer_extra]": 2n ** 31n,
        "[a.b.M.inner_extra]": [1],
      },
      { text_2: "tiny", other_size: 4 },
      // Undeclared numbers of a closed enum, an unknown field, and invalid UTF-8.
      "300940094003f00101",
      "2203ff6162",
    ]),
  },
  {
    text: PROTO3,
    payloads: encodeAll(PROTO3, (encode) => {
      const pack = (type_url, value) => ({ type_url, value: encode(value) });
      const nested = pack("a.b.M", { items: [pack("x/y/a.b.M", { may_be: 1 }), pack("/a.b.M", {})] });
      return [
        {},
        { may_be: 0, value: { null_value: 0 } },
        "1000",
        "08001001",
        { items: [nested, pack("x/no.Such", { plain: 1 }), {}] },
      ];
    }),
  },
];

const CHOICES = {
  longs: [undefined, String, Number, BigInt],
  enums: [undefined, String],
  bytes: [undefined, String, Array],
  ...Object.fromEntries(
    ["keepCase", "defaults", "arrays", "objects", "oneofs", "json"].map((key) => [key, [false, true]]),
  ),
};

const COMBINATIONS = Object.entries(CHOICES).reduce(
  (all, [name, values]) => all.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
  [{}],
);

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  test.each(SAMPLES)("the combinations of options, in schema %#", ({ text, payloads }) => {
    // A prime stride meets every pair of values. EVERY_OPTION=1 tries all 1,536 combinations.
    for (const options of COMBINATIONS.filter((_, index) => process.env.EVERY_OPTION || index % 29 === 0)) {
      const { ours, theirs } = loadBoth(tier, text, options);
      for (const bytes of payloads) {
        const message = theirs["a.b.M"].deserialize(bytes);
        assertIdentical(ours["a.b.M"].deserialize(bytes), message);
        expect(ours["a.b.M"].serialize(message).toString("hex")).toBe(
          theirs["a.b.M"].serialize(message).toString("hex"),
        );
      }
    }
  });

  test("unknown options and values are ignored", () => {
    const { ours, theirs } = loadBoth(tier, PROTO2, {
      longs: "String",
      enums: Number,
      bytes: Buffer,
      defaults: 1,
      colour: 2,
    });
    for (const bytes of SAMPLES[0].payloads)
      assertIdentical(ours["a.b.M"].deserialize(bytes), theirs["a.b.M"].deserialize(bytes));
  });

  test("a default that is an object is new each time", () => {
    const { deserialize } = loadBoth(tier, PROTO2, { defaults: true }).ours["a.b.M"];
    const [first, second] = [deserialize(Buffer.alloc(0)), deserialize(Buffer.alloc(0))];
    for (const key of ["bigOne", "raw_Data", "sizes", "blobs"]) expect(first[key]).not.toBe(second[key]);
  });

  test("defaults count towards maxDecodedBytes", () => {
    const text = `syntax = "proto3";
      message List { repeated Item items = 1; map<int32, Item> by_id = 2; }
      message Item { bytes a = 1; bytes b = 2; bytes c = 3; bytes d = 4; int64 e = 5; }`;
    const limited = { ...tier, options: { ...tier.options, maxDecodedBytes: 50_000 } };
    const [bare, filled] = [{}, { defaults: true }].map((options) => loadBoth(limited, text, options).ours.List);
    for (const tag of [0x0a, 0x12]) {
      const empties = (count) => Buffer.alloc(2 * count, Buffer.of(tag, 0));
      bare.deserialize(empties(100));
      filled.deserialize(empties(20));
      expect(() => filled.deserialize(empties(100))).toThrow("maxDecodedBytes");
    }
  });

  test("longs may be a class of Long", () => {
    class Mine extends Long {}
    const { deserialize } = loadBoth(tier, PROTO2, { longs: Mine }).ours["a.b.M"];
    expect(deserialize(Buffer.of(8, 1))).toStrictEqual({ bigOne: new Mine(1, 0, false) });
  });

  test("a getter may deserialize in the middle of a serialize", () => {
    const { ours, theirs } = loadBoth(tier, PROTO2, COMMON);
    const [, , bytes] = SAMPLES[0].payloads;
    let seen;
    ours["a.b.M"].serialize({
      get size() {
        seen = ours["a.b.M"].deserialize(bytes);
        return 3;
      },
    });
    assertIdentical(seen, theirs["a.b.M"].deserialize(bytes));
  });

  test.each([{}, COMMON])("bad bytes are a DecodeError, with %o", (options) => {
    const { deserialize } = loadBoth(tier, PROTO2, options).ours["a.b.M"];
    expect(() => deserialize("0801")).toThrow(TypeError);
    expect(() => deserialize(Buffer.of(0x22, 5))).toThrow(DecodeError);
    expect(() => deserialize(Buffer.of(0x53, 0x54))).toThrow(/a.b.M.some_Group.is_?on: required field is not set/i);
  });

  test("with json, an Any nests only so deep", () => {
    const { deserialize } = loadBoth(tier, PROTO3, { json: true }).ours["a.b.M"];
    const { encode } = parse(PROTO3).message("a.b.M");
    const nested = (depth) => encode(depth ? { items: [{ typeUrl: "/a.b.M", value: nested(depth - 1) }] } : {});
    expect(deserialize(nested(100)).items[0]["@type"]).toBe("/a.b.M");
    expect(() => deserialize(nested(101))).toThrow(DecodeError);
  });

  test("with json, the content of an Any shares maxDepth with the message around it", () => {
    const text = `syntax = "proto3"; import "google/protobuf/any.proto";
      message N { N next = 1; google.protobuf.Any any = 2; }`;
    const { deserialize } = loadBoth(tier, text, { json: true }).ours.N;
    const { encode } = parse(text).message("N");
    const chain = (length, end) => (length ? { next: chain(length - 1, end) } : end);
    const nested = (anys, length) =>
      encode(chain(length, anys ? { any: { typeUrl: "/N", value: nested(anys - 1, length) } } : {}));
    // Each round takes a level for every `next`, and one for the Any.
    expect(deserialize(nested(1, 49)).next).toBeDefined();
    for (const bytes of [nested(1, 50), nested(90, 90)]) {
      assertThrows(() => deserialize(bytes), DecodeError, { code: "max-depth" });
    }
  });

  test("with json, the content of an Any shares maxDecodedBytes too", () => {
    const limited = { ...tier, options: { ...tier.options, maxDecodedBytes: 100_000 } };
    const { deserialize } = loadBoth(limited, PROTO3, { json: true }).ours["a.b.M"];
    const { encode } = parse(PROTO3).message("a.b.M");
    const item = { typeUrl: "/a.b.M", value: encode({ items: Array(100).fill({}) }) };
    expect(deserialize(encode({ items: [item] })).items[0].items).toHaveLength(100);
    assertThrows(() => deserialize(encode({ items: Array(10).fill(item) })), DecodeError, {
      code: "max-decoded-bytes",
    });
  });

  test("maxBytes holds in both directions", () => {
    const limited = { ...tier, options: { ...tier.options, maxBytes: 10 } };
    const { serialize, deserialize } = loadBoth(limited, PROTO2).ours["a.b.M"];
    const bytes = serialize({ text_2: "12345678" });
    expect(deserialize(bytes)).toEqual({ text_2: "12345678" });
    assertThrows(() => serialize({ text_2: "123456789" }), EncodeError, { code: "max-bytes" });
    assertThrows(() => deserialize(Buffer.concat([bytes, Buffer.of(8)])), DecodeError, { code: "max-bytes" });
  });

  test("the name of a oneof never overwrites a field", () => {
    const text = 'syntax = "proto2"; message M { repeated int32 theKind = 1; oneof the_kind { int32 a = 2; } }';
    const { deserialize } = withFiles(
      { "m.proto": text },
      (root) => loadOn(tier, `${root}/m.proto`, { oneofs: true }).M,
    );
    assertIdentical(deserialize(Buffer.of(8, 1, 16, 5, 8, 2)), { theKind: [1, 2], a: 5 });
  });

  test("with json, an Any directly in an Any stays packed", () => {
    const { serialize, deserialize } = loadBoth(tier, PROTO3, { json: true }).ours["a.b.M"];
    const message = { items: [{ type_url: "/google.protobuf.Any", value: Buffer.from("\n\x06/a.b.M") }] };
    assertIdentical(deserialize(serialize(message)), message);
  });

  test.each([
    ["a 64-bit key", "map<int64, int32> m = 1;", "0a0408051001", { m: { 5: 1 } }],
    ["an entry with no value", "map<int32, N> m = 1;", "0a020805", { m: { 5: { x: 0, y: 0 } } }],
    ["a message that comes twice", "optional N n = 1;", "0a0208010a021002", { n: { x: 1, y: 2 } }],
    ["two members of a oneof", "oneof o { int32 a = 1; int32 b = 2; }", "10020801", { a: 1, o: "a" }],
    ["a wrong wire type", "optional int32 a = 1;", "0d01010101", { a: 0 }],
    ["a large default", "optional int64 a = 1 [default = 9007199254740993];", "", { a: "9007199254740993" }],
    ["an infinite default", "optional double a = 1 [default = inf];", "", { a: 1 / 0 }],
    ["a default of bytes", 'optional bytes a = 1 [default = "abcd"];', "", { a: Buffer.from("abcd") }],
  ])("unlike proto-loader: %s", (_, fields, hex, expected) => {
    const text = `syntax = "proto2"; message M { ${fields} } message N { optional int32 x = 1; optional int32 y = 2; }`;
    const { ours, theirs } = loadBoth(tier, text, COMMON);
    const bytes = Buffer.from(hex, "hex");
    assertIdentical(ours.M.deserialize(bytes), expected);
    expect(() => assertIdentical(theirs.M.deserialize(bytes), expected)).toThrow();
  });
});
