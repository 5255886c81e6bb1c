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
function variantsOf(compiled) {
  expect(compiled.engine).toEqual({ name: "wasm", specialized: true });
  return [compiled, ...TIERS.map((tier) => compiledOn(tier, compiled))];
}

test.each(PAYLOADS)("$name: every tier agrees with protoc, with no eval", (payload) => {
  const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });
  const Loaded = schema.message(payload.type, { engine: "js", specialize: false });
  const message = Loaded.decode(payload.bytes);
  const compiled = compileType(schema, payload.type);
  const evaluations = evaluationsIn(() => {
    const written = compiled.encode(compiled.decode(payload.bytes));
    assertSame(protocDecode(payload, written).split("\n"), protocDecode(payload, payload.bytes).split("\n"), "line");
    for (const Type of variantsOf(compiled)) {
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
  const compiled = compileType(schema, fullName, options);
  const whole = times(samples, () => randomPayload(random, Loaded.descriptor));
  let accepted = 0;
  const evaluations = evaluationsIn(() => {
    const variants = variantsOf(compiled);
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
])("compiled with %j", (options) => {
  test.each(KINDS_SCHEMAS)("every kind of field in $syntax", ({ text }) => {
    expect(assertParity(createRandom(SEED), text, "kinds.Kinds", options, 60)).toBeGreaterThan(5);
  });

  test("random schemas", () => {
    const random = createRandom(`${SEED} ${JSON.stringify(options)}`);
    const accepted = times(40, () => assertParity(random, randomSchema(random), "M0", options, 10));
    expect(accepted.reduce((sum, count) => sum + count)).toBeGreaterThan(100);
  });
});

test("evaluationsIn sees a type that is specialized at run time", () => {
  expect(evaluationsIn(() => parse("message M {}").message("M").encode({}))).toBeGreaterThan(0);
});
