/** Lean types against whole ones: the same messages, the same bytes and the same errors. */
import { CONTRACT } from "@wiretable/runtime/compiled";
import { describe, expect, test } from "vitest";
import { EncodeError, parse, SchemaError, whichOneof } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { toJson } from "wiretable/json";
import { clone } from "wiretable/message";
import { loadSync } from "wiretable/node";
import { decodeAllDelimited } from "wiretable/stream";
import { toText } from "wiretable/text";
import { packAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { PAYLOADS } from "../support/payloads.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { compileType, evaluationsIn, load, sourceOf } from "./load.js";
import { OPTION_SETS, RARE, WELL_KNOWN, WIDE } from "./schemas.js";

const REFERENCE = TIERS.find(({ name }) => name === "js");

function pairOf(schema, fullName, options) {
  const Lean = compileType(schema, fullName, { ...options, lean: true });
  expect(Lean.engine).toMatchObject({ name: "js", specialized: true });
  return [Lean, typeOn(REFERENCE, schema, fullName, options)];
}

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
function assertParity(random, [Lean, Whole], samples, seen, label) {
  const compare = (method, input) => {
    const outcome = outcomeOf(() => Whole[method](input));
    const leanOutcome = outcomeOf(() => Lean[method](input));
    // A value may be both wrong and too long. The two write in opposite directions, and each names the fault it meets first.
    const [problem] = method === "encode" && outcome.code === "max-bytes" ? Whole.verify(input) : [];
    if (problem && leanOutcome.code !== "max-bytes")
      assertSame(leanOutcome.message, `${problem.path}: ${problem.message}`, label);
    else assertSame(leanOutcome, outcome, label);
    seen.add(`${method} ${outcome.code ?? "accepted"}`);
    return outcome.result;
  };
  const whole = times(samples, () => randomPayload(random, Whole.descriptor));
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

test.each(PAYLOADS)("$name, with no eval", ({ entry, includeDir, type, bytes }) => {
  const [Lean, Whole] = pairOf(loadSync(entry, { includeDirs: [includeDir] }), type);
  const message = Whole.decode(bytes);
  const evaluations = evaluationsIn(() => {
    assertSame(Lean.decode(bytes), message);
    assertSame(Lean.encode(message), Whole.encode(message));
  });
  expect(evaluations).toBe(0);
});

const NOTE = parse(`syntax = "proto3"; import "google/protobuf/struct.proto";
  message Note { string text = 1; repeated Note notes = 2; bytes data = 3; oneof o { int32 a = 4; int32 b = 5; }
    google.protobuf.Struct json = 6; }`);

test("values that take the encoder's rare ways", () => {
  const cyclic = {};
  cyclic.notes = [cyclic];
  const large = { text: "é".repeat(3_000_000), notes: times(40, () => ({ data: new Uint8Array(300_000).fill(7) })) };
  for (const options of [{}, { maxBytes: 1000 }, { unknownKeys: "error" }]) {
    const [Lean, Whole] = pairOf(NOTE, "Note", options);
    const reentrant = {
      text: "before",
      get data() {
        return Lean.encode({ text: "inner" });
      },
      a: 3,
    };
    for (const value of [large, reentrant, cyclic, { a: 1, b: 2 }, { txet: "a" }, { json: { x: 1 } }, undefined]) {
      assertSame(
        outcomeOf(() => Lean.encode(value)),
        outcomeOf(() => Whole.encode(value)),
      );
    }
  }
  assertThrows(() => pairOf(NOTE, "Note")[0].encode({ text: 1 }), EncodeError, { path: "Note.text" });
});

test("a lean type has three members, and the helpers refuse it by naming the option", () => {
  const [Note] = pairOf(NOTE, "Note");
  expect(Object.keys(Note)).toEqual(["decode", "encode", "engine"]);
  for (const helper of [toJson, toText, packAny, clone, withOptions, whichOneof, decodeAllDelimited]) {
    expect(
      assertThrows(() => helper(Note, helper === withOptions ? {} : new Uint8Array()), TypeError).message,
    ).toContain('"lean"');
  }
  const type = parse("message M {}").message("M");
  expect(() => toJson(type, {}, { types: [Note] })).toThrow('"lean"');
});

test("a lean module of a newer contract is refused on import, with the remedy", () => {
  const source = sourceOf(NOTE, { lean: true }).replaceAll(/leanType\(\d+/g, `leanType(${CONTRACT + 1}`);
  expect(assertThrows(() => load(source), SchemaError).message).toContain("generate it again");
});
