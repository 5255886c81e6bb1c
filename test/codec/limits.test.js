/** Both sides of `maxDepth`, `maxBytes` and `maxDecodedBytes`. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { decodeAllDelimited } from "wiretable/stream";
import { fromText } from "wiretable/text";
import { binaryToJson } from "wiretable/transcode";
import { loadBoth } from "../grpc/support.js";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { estimateOf } from "../support/estimate.js";
import { coldAndWarm } from "../support/makers.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, groupField, lengthField, nest, repeatBytes, varintField } from "../support/wire.js";

const schema = parse(`
  edition = "2023";
  message Node {
    Node child = 1;
    repeated Node children = 2;
    Node grouped = 3 [features.message_encoding = DELIMITED];
    map<string, Node> by_name = 4;
    map<string, int32> totals = 5;
    bytes data = 6;
    string text = 7;
    repeated int64 numbers = 8;
  }`);

/** The ways to go deeper: the levels that one step takes, and the step for bytes and for a value. */
const NESTINGS = [
  ["a message", 1, (bytes) => lengthField(1, bytes), (value) => ({ child: value })],
  ["a list", 1, (bytes) => lengthField(2, bytes), (value) => ({ children: [value] })],
  ["a group", 1, (bytes) => groupField(3, bytes), (value) => ({ grouped: value })],
  [
    "a map",
    2,
    (bytes) => lengthField(4, lengthField(1, "k"), lengthField(2, bytes)),
    (value) => ({ byName: { k: value } }),
  ],
];

const node = (tier, options) => typeOn(tier, schema, "Node", { defaults: false, ...options });

function assertTooDeep(Node, value) {
  for (const method of ["encode", "byteLength", "create"]) {
    assertThrows(() => Node[method](value), EncodeError, { code: "max-depth" });
  }
  expect(Node.verify(value)).toEqual([{ path: expect.any(String), message: expect.stringContaining("maxDepth") }]);
}

describe.each(TIERS)("$name", (tier) => {
  describe.each([undefined, 0, 2, 300])("maxDepth: %s", (maxDepth) => {
    const limit = maxDepth ?? 100;

    test.each(NESTINGS)("through %s", (_title, levels, wrapBytes, wrapValue) => {
      const Node = node(tier, { maxDepth });
      const [bytes, value] = [nest(limit / levels, wrapBytes, concat()), nest(limit / levels, wrapValue, {})];
      const error = assertThrows(() => Node.decode(lengthField(1, bytes)), DecodeError, { code: "max-depth" });
      expect(error.message).toContain("maxDepth");
      assertTooDeep(Node, { child: value });
      assertDecodes(Node, bytes, value);
      assertSame(Node.create(value), value);
      assertSame(Node.verify(value), []);
    });

    test.each(["keep", "drop"])("through unknown groups (%s)", (unknownFields) => {
      const Node = node(tier, { maxDepth, unknownFields });
      const bytes = nest(limit, (inner) => groupField(99, inner), concat());
      assertSame(Node.encode(Node.decode(bytes)), unknownFields === "keep" ? bytes : concat());
      assertThrows(() => Node.decode(groupField(99, bytes)), DecodeError, { code: "max-depth" });
      assertThrows(() => Node.decode(lengthField(1, bytes)), DecodeError, { code: "max-depth" });
    });
  });

  test("the entry of a map of scalars is a level too, and a packed run is none", () => {
    const [entry, value] = [lengthField(5, lengthField(1, "k"), varintField(2, 1)), { totals: { k: 1 } }];
    assertDecodes(node(tier, { maxDepth: 1 }), entry, value);
    const Flat = node(tier, { maxDepth: 0 });
    assertThrows(() => Flat.decode(entry), DecodeError, { code: "max-depth" });
    assertTooDeep(Flat, value);
    assertSame(Flat.encode({ totals: {}, children: [] }), concat());
    assertDecodes(Flat, lengthField(8, [1]), { numbers: [1n] });
  });

  test.each([0, 3])("the absent message of an entry is a level, so what decodes encodes (%d deep)", (levels) => {
    const inside = (entry) => nest(levels, (inner) => lengthField(1, inner), entry);
    const [bytes, whole] = [[], lengthField(2)].map((value) => inside(lengthField(4, lengthField(1, "k"), value)));
    const value = nest(levels, (child) => ({ child }), { byName: { k: {} } });
    const [Fits, Tight] = [2, 1].map((more) => node(tier, { maxDepth: levels + more }));
    coldAndWarm(() => {
      assertDecodes(Fits, bytes, value, whole);
      assertSame(binaryToJson(Fits, bytes), JSON.stringify(value));
      assertTooDeep(Tight, value);
      for (const read of [
        () => Tight.decode(bytes),
        () => decodeAllDelimited(Tight, frame(bytes)),
        () => binaryToJson(Tight, bytes),
        () =>
          fromText(
            Tight,
            nest(levels, (inner) => `child { ${inner} }`, 'by_name { key: "k" }'),
          ),
      ]) {
        assertThrows(read, DecodeError, { code: "max-depth" });
      }
    });
  });

  test("an entry that is unknown as a whole has no message, and so is one level", () => {
    const bytes = lengthField(4, lengthField(1, "k"), varintField(9, 1));
    const Node = node(tier, { maxDepth: 1 });
    coldAndWarm(() => assertDecodes(Node, bytes, { $unknown: bytes }));
  });

  test("wide rows that set few fields fit the default limits", () => {
    const fields = times(300, (index) => `int32 f${index + 1} = ${index + 1};`).join("");
    const text = `syntax = "proto3"; message Row { ${fields} } message Rows { repeated Row rows = 1; }`;
    const bytes = repeatBytes(lengthField(1, varintField(7, 1)), 60_000);
    const sparse = typeOn(tier, parse(text), "Rows", { defaults: false, maxDecodedBytes: 2 ** 23 });
    expect(sparse.decode(bytes).rows).toHaveLength(60_000);
    if (tier.options) expect(loadBoth(tier, text).ours.Rows.deserialize(bytes).rows).toHaveLength(60_000);
    // With its 300 defaults a row takes 2.4 kB, so this is a hundredth of the input, under a hundredth of the limit.
    const whole = typeOn(tier, parse(text), "Rows", { maxDecodedBytes: Math.floor(2 ** 30 / 100) });
    expect(whole.decode(bytes.subarray(0, bytes.length / 100)).rows).toHaveLength(600);
  });

  test.each([{ unknownFields: "drop" }, { pick: ["child.child.text"] }])(
    "groups skipped in a row, with %j",
    (options) => {
      const Node = node(tier, { maxDepth: 2, ...options });
      const groups = concat(groupField(99), groupField(98), groupField(99));
      assertSame(Node.decode(concat(groupField(99, groups), lengthField(1, groups))), { child: {} });
      assertThrows(() => Node.decode(lengthField(1, lengthField(1, groups))), DecodeError, { code: "max-depth" });
    },
  );

  test("the greatest maxDepth does not wrap", () => {
    assertDecodes(node(tier, { maxDepth: 2 ** 31 - 1 }), lengthField(1, groupField(3)), { child: { grouped: {} } });
  });

  test("two members of a oneof are a conflict, even if the second is past maxBytes", () => {
    const choice = parse('syntax = "proto3"; message Choice { oneof one { int32 id = 1; string text = 2; } }');
    const Choice = typeOn(tier, choice, "Choice", { maxBytes: 10 });
    assertThrows(() => Choice.encode({ id: 1, text: "a".repeat(11) }), EncodeError, { code: "oneof-conflict" });
  });

  test.each(NESTINGS)("a cycle through %s is too deep", (_title, _levels, _wrapBytes, wrapValue) => {
    const cycle = {};
    assertTooDeep(node(tier), Object.assign(cycle, wrapValue(cycle)));
  });

  test("a million groups that never end are too deep", () => {
    for (const startGroup of [0x1b, 0x7b]) {
      assertThrows(() => node(tier).decode(new Uint8Array(1e6).fill(startGroup)), DecodeError, { code: "max-depth" });
    }
  });

  test.each([
    { data: new Uint8Array(1000) },
    { text: "語".repeat(1000) },
    { numbers: new Array(1000).fill(1n) },
    { children: new Array(1000).fill({}) },
  ])("maxBytes is exact in both directions (%#)", (value) => {
    const bytes = node(tier).encode(value);
    assertDecodes(node(tier, { maxBytes: bytes.length }), bytes, value);

    const Tight = node(tier, { maxBytes: bytes.length - 1 });
    expect(assertThrows(() => Tight.decode(bytes), DecodeError, { code: "max-bytes" }).message).toContain("maxBytes");
    expect(assertThrows(() => Tight.encode(value), EncodeError, { code: "max-bytes" }).message).toContain("maxBytes");
    assertThrows(() => Tight.encodeInto(value, new Uint8Array(bytes.length)), EncodeError, { code: "max-bytes" });
    assertDecodes(Tight, concat(), {});
  });
});

describe.each([
  ["empty messages", concat(...new Array(500).fill(lengthField(2)))],
  ["a packed run", lengthField(8, new Uint8Array(1000))],
  ["ASCII", lengthField(7, "a".repeat(1000))],
  ["wide text", lengthField(7, "語".repeat(1000))],
  ["bytes", lengthField(6, new Uint8Array(1000))],
  ["map entries", concat(...Array.from({ length: 200 }, (_, key) => lengthField(4, lengthField(1, `k${key}`))))],
  ["unknown fields", concat(...new Array(500).fill(varintField(99, 1)))],
  ["a merged message", concat(...new Array(300).fill(lengthField(1, varintField(8, 1), lengthField(2))))],
])("maxDecodedBytes, for %s", (_title, bytes) => {
  test("every tier makes the same estimate, and it grows with the data", () => {
    const estimates = TIERS.map((tier) => estimateOf((maxDecodedBytes) => node(tier, { maxDecodedBytes }), bytes));
    expect(estimates).toEqual(TIERS.map(() => estimates[0]));
    expect(estimates[0]).toBeGreaterThan(1000);
    expect(estimates[0]).toBeLessThan(2 ** 20);
  });
});
