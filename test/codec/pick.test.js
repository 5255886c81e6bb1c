/** A picked decode gives the named part of the whole decode, and does not read the rest. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { evaluationsIn } from "../compiled/load.js";
import { arbitraryMessage, SEED } from "../support/arbitrary.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { RUN_TIME_TIERS, TIERS, typeOn } from "../support/tiers.js";
import { concat, fixed32Field, fixed64Field, fromHex, groupField, lengthField, varintField } from "../support/wire.js";

const SCHEMA = parse(`syntax = "proto2";
  package p;
  message Leaf { optional int32 n = 1; optional string s = 2; repeated int32 list = 3; }
  message Needy { required int32 a = 1; required int32 b = 2; }
  message Tree {
    optional int32 id = 1;
    optional Leaf leaf = 2;
    repeated Leaf leaves = 3;
    map<string, Leaf> by_name = 4;
    map<string, int32> counts = 5;
    oneof choice { int32 number = 6; string text = 7; Leaf other = 8; group Old = 9 { optional int32 n = 1; } }
    optional Needy needy = 10;
    optional Tree child = 11;
    extensions 100;
  }
  extend Tree { optional Leaf extra = 100; }`);

const leaf = (n) => ({ list: [n], n, s: `leaf ${n}` });
const TREE = {
  id: 1,
  leaf: leaf(2),
  leaves: [leaf(3), leaf(4)],
  byName: { a: leaf(5) },
  counts: { b: 6 },
  child: { id: 7, child: { id: 8 } },
  "[p.extra]": leaf(9),
};
const BYTES = SCHEMA.message("p.Tree").encode(TREE);

describe.each(TIERS)("$name", (tier) => {
  const picking = (...pick) => typeOn(tier, SCHEMA, "p.Tree", { pick });

  test.each([
    [[], {}],
    [["id"], { id: 1 }],
    [["leaf"], { leaf: leaf(2) }],
    [["leaf", "leaf.n"], { leaf: leaf(2) }],
    [["leaf.s", "id"], { id: 1, leaf: { s: "leaf 2" } }],
    [["leaves.n"], { leaves: [{ n: 3 }, { n: 4 }] }],
    [["byName.list"], { byName: { a: { list: [5] } } }],
    [["counts"], { counts: { b: 6 } }],
    [["child.child.id"], { child: { child: { id: 8 } } }],
    [["[p.extra].n"], { "[p.extra]": { n: 9 } }],
  ])("%j", (pick, expected) => {
    assertSame(picking(...pick).decode(BYTES), expected);
  });

  test.each(["idd", "leaf.x", "id.n", "counts.value", "byName.x", "byName.value.n", "leaf.", "", "by_name"])(
    "the path %j is a TypeError, even where its parent is picked whole",
    (path) => {
      const message = `option "pick": p.Tree has no "${path}"`;
      assertThrows(() => picking(path), TypeError, { message });
      assertThrows(() => picking("id", "leaf", "byName", "counts", path), TypeError, { message });
    },
  );

  test.each(["id", [1], {}])("pick: %j is a TypeError", (pick) => {
    expect(() => typeOn(tier, SCHEMA, "p.Tree", { pick })).toThrow(/"pick" must be an array/);
  });

  test("equal paths give the same type, whatever becomes of the caller's array", () => {
    const pick = ["leaves.s"];
    const type = typeOn(tier, SCHEMA, "p.Tree", { pick });
    const loaded = SCHEMA.message("p.Tree", { ...tier.options, pick });
    pick[0] = "id";
    expect(SCHEMA.message("p.Tree", { ...tier.options, pick: ["leaves.s"] })).toBe(loaded);
    assertSame(type.decode(BYTES), { leaves: [{ s: "leaf 3" }, { s: "leaf 4" }] });
  });

  test.each([
    ["a string", lengthField(7, fromHex("ff"))],
    ["a message", lengthField(8, varintField(1, 1))],
    ["a group", groupField(9, varintField(1, 1))],
  ])("%s that is not picked still displaces its oneof's picked member", (_, rival) => {
    assertSame(picking("number").decode(concat(varintField(6, 5), rival)), {});
    assertSame(picking("number").decode(concat(rival, varintField(6, 5))), { number: 5 });
  });

  test("the rest is not read, but must be framed", () => {
    const garbage = lengthField(2, fromHex("ffffff"));
    assertSame(picking("id").decode(concat(garbage, varintField(1, 3))), { id: 3 });
    assertThrows(() => picking("id").decode(garbage.subarray(0, 3)), DecodeError, { code: "truncated" });
  });

  test.each([
    ["127 bytes", lengthField(2, new Uint8Array(127))],
    ["128 bytes", lengthField(2, new Uint8Array(128))],
    ["the longest varint under the longest tag", varintField(2 ** 29 - 1, -1)],
    ["a fixed32", fixed32Field(99, 1)],
    ["a fixed64", fixed64Field(99, 1n)],
    ["a group", groupField(99, groupField(98), lengthField(1, "a"))],
  ])("%s is skipped, and refused if it is cut anywhere", (_title, field) => {
    assertSame(picking("id").decode(concat(field, varintField(1, 3), field)), { id: 3 });
    for (let length = 1; length < field.length; length++) {
      assertThrows(() => picking("id").decode(field.subarray(0, length)), DecodeError, { code: "truncated" });
    }
  });

  test("only the required fields that are picked must be there", () => {
    const bytes = lengthField(10, varintField(1, 1));
    assertSame(picking("needy.a").decode(bytes), { needy: { a: 1 } });
    assertThrows(() => picking("needy.b").decode(bytes), DecodeError, { path: "p.Tree.needy.b" });
  });

  test("unknown fields stay only inside a message that is picked whole", () => {
    const bytes = concat(varintField(50, 1), lengthField(2, varintField(51, 1)));
    assertSame(picking("leaf.n").decode(bytes), { leaf: {} });
    assertSame(picking().encode(picking("leaf").decode(bytes)), lengthField(2, varintField(51, 1)));
  });

  test("encode, create and verify see the whole message", () => {
    assertSame(picking("id").encode(TREE), BYTES);
    assertSame(picking("id").verify(TREE), []);
    assertSame(picking("id").create(TREE), SCHEMA.message("p.Tree").decode(BYTES));
  });

  test.each(KINDS_SCHEMAS)("any fields of every kind, in $syntax", ({ text }) => {
    const schema = parse(text);
    const whole = typeOn(tier, schema, "kinds.Kinds");
    const message = arbitraryMessage(whole.descriptor, 2);
    const property = fc.property(message, message, fc.integer({ min: 1, max: 4 }), (first, second, step) => {
      const pick = Object.keys(whole.create(first)).filter((_, index) => index % step === 0);
      const bytes = concat(whole.encode(first), whole.encode(second));
      const expected = Object.entries(whole.decode(bytes)).filter(([key]) => pick.includes(key));
      assertSame(typeOn(tier, schema, "kinds.Kinds", { pick }).decode(bytes), Object.fromEntries(expected));
    });
    fc.assert(property, { seed: SEED, numRuns: 15 });
  });
});

test.each(RUN_TIME_TIERS.filter(({ name }) => name !== "warm"))(
  "$name: a type that picks chooses its tier when it is first used",
  (tier) => {
    const make = () => parse("message M { optional int32 a = 1; }").message("M", { ...tier.options, pick: ["a"] });
    let type;
    // Only `engine: "wasm"` must know at once, in order to throw.
    const isEager = tier.options.engine === "wasm" && tier.engine.specialized;
    const evaluations = evaluationsIn(() => {
      type = make();
    });
    expect(evaluations > 0).toBe(isEager);
    expect(evaluationsIn(() => type.decode(Uint8Array.of(8, 1))) > 0).toBe(tier.engine.specialized);
    expect(type.engine).toMatchObject(tier.engine);
  },
);
