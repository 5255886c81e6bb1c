/** Compiled types against protoc, and against the types of the same schema read at run time. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { outcomeOf } from "../safety/fuzz.js";
import { assertSame } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { PAYLOADS } from "../support/payloads.js";
import { protocDecode } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { TIERS } from "../support/tiers.js";
import { compiledOn, compileType, evaluationsIn } from "./load.js";

/** The type as it is exported, and on each tier. */
function variantsOf(schema, fullName, options) {
  const compiled = compileType(schema, fullName, options);
  expect(compiled.engine).toEqual({ name: "wasm", specialized: true });
  // A large type has one-pass code only if it is compiled for that.
  const forJs = compileType(schema, fullName, { ...options, engine: "js" });
  return [compiled, ...TIERS.map((tier) => compiledOn(tier, tier.name === "one-pass" ? forJs : compiled))];
}

test.each(PAYLOADS)("$name: every tier agrees with protoc, with no eval", (payload) => {
  const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });
  const Loaded = schema.message(payload.type, { engine: "js", specialize: false });
  const message = Loaded.decode(payload.bytes);
  const evaluations = evaluationsIn(() => {
    const variants = variantsOf(schema, payload.type);
    const [compiled] = variants;
    const written = compiled.encode(compiled.decode(payload.bytes));
    assertSame(protocDecode(payload, written).split("\n"), protocDecode(payload, payload.bytes).split("\n"), "line");
    for (const Type of variants) {
      assertSame(Type.decode(payload.bytes), message, "decoded");
      assertSame(Type.encode(message), written, "encoded");
    }
  });
  expect(evaluations).toBe(0);
});

/** Gives the number of inputs that were accepted. */
function assertParity(random, text, fullName, options, samples) {
  const schema = parse(text);
  const Loaded = schema.message(fullName, { ...options, engine: "js", specialize: false });
  const whole = times(samples, () => randomPayload(random, Loaded.descriptor));
  let accepted = 0;
  const evaluations = evaluationsIn(() => {
    const variants = variantsOf(schema, fullName, options);
    for (const bytes of whole.flatMap((sample) => [sample, damage(random, sample)])) {
      const outcome = outcomeOf(Loaded, bytes);
      for (const Type of variants) assertSame(outcomeOf(Type, bytes), outcome, text);
      if (!outcome.decoded) continue;
      accepted++;
      for (const Type of variants) assertSame(Type.encode(outcome.decoded), Loaded.encode(outcome.decoded), text);
    }
  });
  expect(evaluations).toBe(0);
  return accepted;
}

describe.each([
  {},
  { int64: "string", enums: "name", keepCase: true },
  { int64: "number", bytes: "view", strings: "copy", unknownFields: "drop" },
  { bytes: "base64", unknownKeys: "error", deterministic: true, buffers: "pooled" },
])("compiled with %j", (options) => {
  test.each(KINDS_SCHEMAS)("every kind of field in $syntax", ({ text }) => {
    expect(assertParity(createRandom(SEED), text, "kinds.Kinds", options, 60)).toBeGreaterThan(5);
  });

  test("random schemas", () => {
    const random = createRandom(`${SEED} ${JSON.stringify(options)}`);
    const accepted = times(20, () => assertParity(random, randomSchema(random), "M0", options, 10));
    expect(accepted.reduce((sum, count) => sum + count)).toBeGreaterThan(50);
  });
});

test.each([
  [500, 0],
  [501, 1],
])("a type that reaches %i fields has one-pass code, or else takes it from eval", (count, usesEval) => {
  const fields = (length) => times(length, (at) => `optional int32 f${at} = ${at + 2};`).join("");
  const parts = times(4, (at) => `message P${at} { ${fields(99)} optional P${at + 1} next = 1; }`);
  const P0 = compileType(parse(`${parts.join("")} message P4 { ${fields(count - 400)} }`), "P0");
  const onePass = TIERS.find(({ name }) => name === "one-pass");
  const use = () => expect(compiledOn(onePass, P0).decode(Uint8Array.of(10, 2, 16, 5))).toEqual({ next: { f0: 5 } });
  expect(Math.sign(evaluationsIn(use))).toBe(usesEval);
});

test("evaluationsIn sees a type that is specialized at run time", () => {
  expect(evaluationsIn(() => parse("message M {}").message("M").encode({}))).toBeGreaterThan(0);
});
