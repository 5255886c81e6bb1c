/** With `unpicked: "keep"`, a type edits some fields and forwards the rest. The judge is the whole decode. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse, unknownFields, whichOneof } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { define, field } from "wiretable/define";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { applyMask, clone, diff, equals, merge } from "wiretable/message";
import { decodeAllDelimited, decodeDelimited, encodeAllDelimited } from "wiretable/stream";
import { fromText, toText } from "wiretable/text";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
import { packAny, unpackAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { callsIn } from "../support/engines.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { elementOf, fieldsOf, keyOf } from "../support/shape.js";
import { KERNEL_TIERS, TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, fromHex, groupField, lengthField, varintField } from "../support/wire.js";

const SCHEMA = parse(`syntax = "proto2";
  package p;
  import "google/protobuf/timestamp.proto";
  enum Kind { A = 0; B = 1; }
  message Leaf { optional int32 n = 1; optional string s = 2; }
  message Needy { required int32 a = 1; required int32 b = 2; }
  message Tree {
    optional int32 id = 1;
    optional Leaf leaf = 2;
    repeated Leaf leaves = 3;
    map<string, Leaf> by_name = 4;
    repeated Kind kinds = 5 [packed = true];
    oneof choice { int32 number = 6; string text = 7; Leaf other = 8; }
    optional group Old = 9 { optional int32 n = 1; optional int32 m = 2; }
    optional Needy needy = 10;
    optional Tree child = 11;
    optional google.protobuf.Timestamp time = 12;
    optional int32 constructor = 13;
    extensions 100;
  }
  extend Tree { optional Leaf extra = 100; }`);

const Whole = SCHEMA.message("p.Tree");
const leaf = (n) => ({ n, s: `leaf ${n}` });
const TREE = {
  id: 1,
  leaf: leaf(2),
  leaves: [leaf(3), leaf(4)],
  byName: { a: leaf(5) },
  kinds: [1, 0],
  other: leaf(6),
  old: { n: 7, m: 8 },
  child: { id: 9, child: { id: 10, leaf: leaf(11) } },
  "[p.extra]": leaf(12),
};
const BYTES = Whole.encode(TREE);

describe.each(TIERS)("$name", (tier) => {
  const keeping = (pick, options) => typeOn(tier, SCHEMA, "p.Tree", { pick, unpicked: "keep", ...options });

  test.each([
    [[], () => {}],
    [["id"], (tree) => tree.id++],
    [["id"], (tree) => delete tree.id],
    [["leaf.s"], (tree) => (tree.leaf.s += "!")],
    [["leaves.n"], (tree) => tree.leaves.reverse().push({ n: 0 })],
    [["leaves.n"], (tree) => tree.leaves.shift()],
    [["byName.n"], ({ byName }) => (byName.b = { ...byName.a, n: 0 })],
    [["number"], (tree) => Object.assign(tree, { number: 3, other: undefined })],
    [["old.m"], (tree) => tree.old.m++],
    [["child.child.id", "kinds"], (tree) => tree.kinds.push(tree.child.child.id++ % 2)],
    [["[p.extra].n"], (tree) => tree["[p.extra]"].n++],
  ])("an edit of %j is that of the whole message", (pick, edit) => {
    const Part = keeping(pick);
    const [part, whole] = [Part.decode(BYTES), Whole.decode(BYTES)];
    for (const tree of [part, whole]) edit(tree);
    for (const edited of [part, structuredClone(part), Part.create(part)]) {
      assertSame(Whole.encode(Whole.decode(Part.encode(edited))), Whole.encode(whole));
    }
    expect([Part.verify(part), Part.byteLength(part)]).toEqual([[], Whole.byteLength(whole)]);
  });

  test("what is not picked stays as it came, after what is", () => {
    const rest = [lengthField(5, fromHex("8100 07")), groupField(9, varintField(2, 1)), varintField(50, 1)];
    const Part = keeping(["id"], { unknownFields: "drop" });
    const tree = Part.decode(concat(rest[0], varintField(1, 3), rest[1], rest[2]));
    assertSame(tree, { id: 3, [unknownFields]: concat(...rest) });
    assertSame(Part.encode(tree), concat(varintField(1, 3), ...rest));
  });

  test("null cannot clear kept bytes, and they come after what another type or path sets", () => {
    const Part = keeping(["leaf.n", "leaves.s"]);
    const part = Part.decode(Whole.encode({ id: 1, leaf: leaf(2) }));
    assertThrows(() => Part.encode({ ...part, id: null }), EncodeError, { path: `${Part.typeName}.id` });
    expect(Whole.decode(Whole.encode({ ...part, id: 5 })).id).toBe(1);
    const moved = { ...part.leaf, n: undefined, s: "edited" };
    expect(Whole.decode(Part.encode({ leaves: [moved] })).leaves).toEqual([{ s: "leaf 2" }]);
  });

  test("to pick one member of a oneof is to pick all", () => {
    const Part = keeping(["number"]);
    const tree = Part.decode(concat(varintField(6, 5), lengthField(8, varintField(1, 1))));
    assertSame(tree, { other: { n: 1 } });
    expect(whichOneof(Part, tree, "choice")).toBe("other");
    assertThrows(() => Part.encode({ ...tree, number: 1 }), EncodeError, { code: "oneof-conflict" });
    const message = 'the option "pick" leaves out p.Tree.choice';
    assertThrows(() => whichOneof(keeping(["id"]), {}, "choice"), TypeError, { message });
  });

  describe.each(["error", "ignore"])("with unknownKeys: %j", (unknownKeys) => {
    class Getter {
      get id() {
        return 1;
      }
    }

    test.each([
      ["id", { id: 0 }],
      ["id", new Getter()],
      ["constructor", { constructor: 1 }],
      ["kinds", { kinds: [] }],
      ["leaves[1].s", { leaves: [{ n: 1 }, leaf(2)] }],
      ['byName["a"].s', { byName: { a: leaf(1) } }],
      ["time.nanos", { time: new Date(1500) }],
    ])("to set %s, which is not picked, is an error", (path, value) => {
      const Part = keeping(["leaves.n", "byName.n", "time.seconds"], { unknownKeys });
      const message = `p.Tree.${path}: the option "pick" leaves this field out`;
      for (const call of [Part.encode, Part.create]) assertThrows(() => call(value), EncodeError, { message });
      expect(Part.verify(value).map((problem) => problem.path)).toEqual([`p.Tree.${path}`]);
    });

    test("to leave it unset is none, and a key that is no field is as ever", () => {
      const Part = keeping(["id"], { unknownKeys });
      assertSame(Part.encode({ id: 1, leaf: undefined }), varintField(1, 1));
      const stray = () => Part.encode({ id: 1, idd: 2 });
      if (unknownKeys === "ignore") assertSame(stray(), varintField(1, 1));
      else assertThrows(stray, EncodeError, { code: "unknown-field" });
    });
  });

  test("unpicked bytes are checked as unknown fields are: they must be framed, and no more", () => {
    const Part = keeping(["id"]);
    const garbage = lengthField(2, fromHex("ffffff"));
    assertSame(Part.encode(Part.decode(garbage)), garbage);
    assertThrows(() => Part.decode(garbage.subarray(0, 3)), DecodeError, { code: "truncated" });
    assertThrows(() => keeping(["id"], { maxBytes: 4 }).decode(garbage), DecodeError, { code: "max-bytes" });
  });

  test("only the required fields that are picked must be there", () => {
    const bytes = lengthField(10, varintField(1, 1));
    const [WithA, WithB] = [keeping(["needy.a"]), keeping(["needy.b"])];
    assertSame(WithA.encode(WithA.decode(bytes)), bytes);
    assertThrows(() => WithB.decode(bytes), DecodeError, { path: "p.Tree.needy.b" });
    assertThrows(() => WithB.encode({ needy: {} }), EncodeError, { code: "missing-required" });
  });

  test("streams and Any forward the whole message", async () => {
    const Part = keeping(["leaves.n"]);
    const stream = concat(frame(BYTES), frame(BYTES));
    const parts = decodeAllDelimited(Part, stream);
    for await (const part of decodeDelimited(Part, [stream])) parts.push(part);
    parts.push(unpackAny(Part, packAny(Part, parts[0])));
    assertSame(decodeAllDelimited(Whole, encodeAllDelimited(Part, parts)), Array(5).fill(Whole.decode(BYTES)));
  });

  test("JSON, text and wiretable/message refuse the type", () => {
    const Part = keeping(["id"]);
    const tree = Part.decode(BYTES);
    const calls = [
      ...[toJson, toJsonString, toText, clone].map((call) => () => call(Part, tree)),
      ...[equals, diff, merge].map((call) => () => call(Part, tree, tree)),
      ...[binaryToJson, binaryToJsonBytes].map((call) => () => call(Part, BYTES)),
      ...[fromJsonString, jsonToBinary].map((call) => () => call(Part, "{}")),
      () => fromJson(Part, {}),
      () => fromText(Part, ""),
      () => applyMask(Part, tree, tree, ["id"]),
    ];
    const message = 'this needs the whole p.Tree, not a type with unpicked: "keep"';
    for (const call of calls) assertThrows(call, TypeError, { message });
  });

  test("withOptions keeps the option for another pick, and without a pick it does nothing", () => {
    const Part = keeping(["id"]);
    const Other = withOptions(Part, { pick: ["leaf.n"] });
    assertSame(Whole.decode(Other.encode(Other.decode(BYTES))), Whole.decode(BYTES));
    assertSame(toJson(withOptions(Part, {}), TREE), toJson(Whole, TREE));
  });
});

test.each(KERNEL_TIERS)("$name: the kernel does both calls", (tier) => {
  const Part = typeOn(tier, SCHEMA, "p.Tree", { pick: ["old.n", "byName.s", "leaves.n"], unpicked: "keep" });
  expect(callsIn(() => Part.encode(Part.decode(BYTES)))).toEqual({
    scan: 1,
    emit: 1,
    reference: 0,
    referenceLengths: 0,
  });
});

test("a defined type takes the option", () => {
  const Point = define("Point", { x: field.int32(1), y: field.int32(2) }, { pick: ["y"], unpicked: "keep" });
  assertSame(Point.encode({ ...Point.decode(fromHex("0801 1002")), y: 3 }), fromHex("1003 0801"));
});

/** A path to a random field, which may go through a type many times. */
function randomPath(random, descriptor) {
  const chosen = random.pick(fieldsOf(descriptor));
  if (!chosen) return [];
  const { message } = elementOf(chosen);
  return [keyOf(chosen), ...(message && random.chance(0.8) ? randomPath(random, message) : [])];
}

/** Paths that mostly lead to messages, where there is more to go wrong. */
function randomPick(random, descriptor) {
  const paths = times(12, () => randomPath(random, descriptor)).filter((path) => path.length > 0);
  const chosen = paths.filter((path) => random.chance(path.length > 1 ? 0.7 : 0.25));
  return chosen.map((path) => path.join("."));
}

const orUndefined = (decode, bytes) => {
  try {
    return decode(bytes);
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
  }
};

/** The payloads have fields out of order and twice, rival members of oneofs, undeclared enum values and groups. */
test("for random schemas, paths and payloads, every tier forwards what the whole type reads", () => {
  let forwarded = 0;
  for (let round = 0; round < 60; round++) {
    const random = createRandom(`${SEED} ${round}`);
    const text = randomSchema(random);
    const schema = parse(text);
    const options = random.pick([
      {},
      {},
      { defaults: false },
      { int64: "string", enums: "name" },
      { buffers: "pooled" },
    ]);
    const whole = schema.message("M0", { engine: "js", specialize: false });
    const pick = randomPick(random, whole.descriptor);
    const parts = TIERS.map((tier) => typeOn(tier, schema, "M0", { ...options, pick, unpicked: "keep" }));
    for (const bytes of times(20, () => randomPayload(random, whole.descriptor))) {
      const label = `${text}\n${pick}\n${Buffer.from(bytes).toString("hex")}\n`;
      const expected = orUndefined(whole.decode, bytes);
      const decoded = parts.map((part) => orUndefined(part.decode, bytes));
      for (const message of decoded) assertSame(message, decoded[0], label);
      if (!expected) continue;
      for (const [index, part] of parts.entries())
        assertSame(whole.decode(part.encode(decoded[index])), expected, label);
      forwarded++;
    }
  }
  expect(forwarded).toBeGreaterThan(600);
});
