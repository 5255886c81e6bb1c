/** Compact code against the reference: the same messages, the same bytes and the same errors, word for word. */
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { assertSame, assertThrows, thrownBy } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { tierNamed, typeOn } from "../support/tiers.js";
import { OPTION_SETS, RARE, WELL_KNOWN, WIDE } from "./schemas.js";

const pairOf = (...request) => ["compact", "js"].map((name) => typeOn(tierNamed(name), ...request));

function outcomeOf(call) {
  try {
    return { result: call() };
  } catch (error) {
    if (!/^(De|En)codeError$/.test(error.name)) throw error;
    return { ...error, message: error.message };
  }
}

const WRONG = [1.5, 2 ** 60, "text", true, null, [], [null], ["a", 1], { stray: 1 }, new Date(0), new Date(NaN), 7n];

/** Changes one value of a message, at any depth. */
function spoil(random, value) {
  const keys = value && typeof value === "object" && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
  if (!keys.length || random.chance(0.15)) return random.pick(WRONG);
  const key = random.pick(keys);
  return Array.isArray(value)
    ? value.with(Number(key), spoil(random, value[key]))
    : { ...value, [key]: spoil(random, value[key]) };
}

/** Adds the kinds of outcome that it met to `seen`. */
function assertParity(random, [Compact, Reference], samples, seen, label) {
  const compare = (method, input) => {
    const outcome = outcomeOf(() => Reference[method](input));
    const compactOutcome = outcomeOf(() => Compact[method](input));
    // A value may be both wrong and too long. The two write in opposite directions, and each names the fault it meets first.
    const [problem] = method === "encode" && outcome.code === "max-bytes" ? Reference.verify(input) : [];
    if (problem && compactOutcome.code !== "max-bytes")
      assertSame(compactOutcome.message, `${problem.path}: ${problem.message}`, label);
    else assertSame(compactOutcome, outcome, label);
    seen.add(`${method} ${outcome.code ?? "accepted"}`);
    return outcome.result;
  };
  const whole = times(samples, () => randomPayload(random, Reference.descriptor));
  for (const bytes of whole.flatMap((sample) => [sample, damage(random, sample)])) {
    const message = compare("decode", bytes);
    if (message)
      for (const value of [message, spoil(random, message), spoil(random, message)]) compare("encode", value);
  }
}

describe.each([...OPTION_SETS, { maxDepth: 2, maxBytes: 300, maxDecodedBytes: 9000 }])("with %j", (options) => {
  test("every kind of field, and random schemas", () => {
    const random = createRandom(`${SEED} ${JSON.stringify(options)}`);
    const seen = new Set();
    for (const text of [...KINDS_SCHEMAS.map((schema) => schema.text), WELL_KNOWN, RARE, WIDE]) {
      assertParity(random, pairOf(parse(text), "kinds.Kinds", options), 60, seen, text.slice(0, 200));
    }
    for (const text of times(20, () => randomSchema(random))) {
      assertParity(random, pairOf(parse(text), "M0", options), 10, seen, text);
    }
    const outcomes = ["decode accepted", "decode truncated", "encode accepted", "encode invalid-value"];
    expect([...seen]).toEqual(expect.arrayContaining(outcomes));
  });
});

const NOTE = parse(`syntax = "proto3"; import "google/protobuf/struct.proto";
  message Note { string text = 1; repeated Note notes = 2; bytes data = 3; oneof o { int32 a = 4; int32 b = 5; }
    google.protobuf.Struct json = 6; }`);

test("values that take the encoder's rare ways", () => {
  const cyclic = {};
  cyclic.notes = [cyclic];
  const large = { text: "é".repeat(3_000_000), notes: times(40, () => ({ data: new Uint8Array(300_000).fill(7) })) };
  for (const options of [{}, { maxBytes: 1000 }, { unknownKeys: "ignore" }]) {
    const [Compact, Reference] = pairOf(NOTE, "Note", options);
    const reentrant = {
      text: "before",
      get data() {
        return Compact.encode({ text: "inner" });
      },
      a: 3,
    };
    for (const value of [large, reentrant, cyclic, { a: 1, b: 2 }, { txet: "a" }, { json: { x: 1 } }, undefined]) {
      assertSame(
        outcomeOf(() => Compact.encode(value)),
        outcomeOf(() => Reference.encode(value)),
      );
    }
  }
  assertThrows(() => pairOf(NOTE, "Note")[0].encode({ text: 1 }), EncodeError, { path: "Note.text" });
});

test("a getter may encode and decode, at any depth, while a large output is half written", () => {
  const [Compact, Reference] = pairOf(NOTE, "Note");
  const filler = (size) => ({ text: "é".repeat(size), data: new Uint8Array(size).fill(size % 251) });
  const nested = (Type, depth) => ({
    text: "before",
    notes: [
      filler(70_000 * depth),
      {
        get data() {
          expect(() => Type.encode({ notes: [{ text: 1 }] })).toThrow(EncodeError);
          return depth ? Type.encode(Type.decode(Type.encode(nested(Type, depth - 1)))) : new Uint8Array(1);
        },
      },
      filler(300),
    ],
    a: depth,
  });
  assertSame(Compact.encode(nested(Compact, 3)), Reference.encode(nested(Reference, 3)));
});

test("a getter that throws leaves nothing behind", () => {
  const [Compact] = pairOf(NOTE, "Note");
  const failure = new Error("of the getter");
  const throwing = {
    get text() {
      throw failure;
    },
  };
  expect(thrownBy(() => Compact.encode({ text: "before", notes: [{ notes: [throwing] }] }))).toBe(failure);
  assertSame(Compact.encode({ a: 1 }), Uint8Array.of(32, 1));
});

test.each([7, 14, 21, 23])("nested lengths on each side of 2 ** %i, and a small message after each", (bits) => {
  const [Compact, Reference] = pairOf(NOTE, "Note");
  for (const size of times(14, (at) => 2 ** bits + 1 - at)) {
    const value = { notes: [{ notes: [{ data: new Uint8Array(size).fill(size % 251) }], b: 1 }], a: 2 };
    const bytes = Compact.encode(value);
    assertSame(Compact.encode({ a: 1 }), Uint8Array.of(32, 1));
    assertSame(bytes, Reference.encode(value));
    assertSame(Compact.decode(bytes), Reference.decode(bytes));
  }
});
