/** Compiled types against the types of the same schema read at run time. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { outcomeOf } from "../safety/fuzz.js";
import { assertSame } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { callsIn } from "../support/engines.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { PAYLOADS } from "../support/payloads.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { compileType, evaluationsIn } from "./load.js";
import { compiledOn, MODULE_TIERS } from "./tiers.js";

const variantsOf = (schema, fullName, options) =>
  MODULE_TIERS.map((tier) => compiledOn(tier, compileType(schema, fullName, { ...options, ...tier.options })));

describe.each(PAYLOADS)("$name", (payload) => {
  const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });
  const Loaded = schema.message(payload.type, { engine: "js", specialize: false });

  // codec/payloads.test.js holds compact code to protoc.
  test.each(MODULE_TIERS)("is read and written on $name as by the reference", (tier) => {
    const message = Loaded.decode(payload.bytes);
    const written = Loaded.encode(message);
    const evaluations = evaluationsIn(() => {
      const Type = compiledOn(tier, compileType(schema, payload.type, tier.options));
      const { reference, scan } = callsIn(() => assertSame(Type.decode(payload.bytes), message, "decoded"));
      expect(reference > 0).toBe(tier.name === "reference");
      if (tier.engine.name === "js") expect(scan).toBe(0);
      assertSame(Type.encode(message), written, "encoded");
    });
    expect(evaluations > 0).toBe(!!tier.evaluates);
  });
});

/** Gives the number of inputs that were accepted. */
function assertParity(random, text, fullName, options, samples) {
  const schema = parse(text);
  const Loaded = schema.message(fullName, { ...options, engine: "js", specialize: false });
  const whole = times(samples, () => randomPayload(random, Loaded.descriptor));
  let accepted = 0;
  const variants = variantsOf(schema, fullName, options);
  for (const bytes of whole.flatMap((sample) => [sample, damage(random, sample)])) {
    const outcome = outcomeOf(Loaded, bytes);
    for (const Type of variants) assertSame(outcomeOf(Type, bytes), outcome, text);
    if (!outcome.decoded) continue;
    accepted++;
    for (const Type of variants) assertSame(Type.encode(outcome.decoded), Loaded.encode(outcome.decoded), text);
  }
  return accepted;
}

describe.each([
  {},
  { int64: "string", enums: "name", keepCase: true },
  { int64: "number", bytes: "view", strings: "copy", unknownFields: "drop" },
  { bytes: "base64", unknownKeys: "ignore", deterministic: true, buffers: "pooled" },
])("compiled with %j", (options) => {
  test.each(KINDS_SCHEMAS)("every kind of field in $syntax", ({ text }) => {
    expect(assertParity(createRandom(SEED), text, "kinds.Kinds", options, 60)).toBeGreaterThan(5);
  });

  test("random schemas", () => {
    const random = createRandom(`${SEED} ${JSON.stringify(options)}`);
    const accepted = times(12, () => assertParity(random, randomSchema(random), "M0", options, 10));
    expect(accepted.reduce((sum, count) => sum + count)).toBeGreaterThan(30);
  });
});
