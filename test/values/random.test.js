/** The native forms on random payloads: every tier gives what the reference gives, and `wiretable/message` keeps its laws. */
import { describe, expect, test } from "vitest";
import { DecodeError } from "wiretable";
import { applyMask, clone, diff, equals } from "wiretable/message";
import { decodeAllDelimited } from "wiretable/stream";
import { assertSame } from "../support/assert.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomPayload } from "../support/random-wire.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, toHex } from "../support/wire.js";
import { HOLDERS, WELL_KNOWN } from "./schema.js";

const NATIVE = { wellKnown: "native", timestamps: "date", deterministic: true, unknownFields: "drop" };

const OPTION_SETS = [
  NATIVE,
  { ...NATIVE, int64: "string", bytes: "base64", keepCase: true, defaults: false, unknownKeys: "error" },
];

const REFERENCE = TIERS.find(({ name }) => name === "js");

function outcomeOf(type, bytes) {
  try {
    return { message: type.decode(bytes) };
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    return { problem: error.message };
  }
}

const SAMPLES = WELL_KNOWN.flatMap((name) =>
  OPTION_SETS.map((options, index) => {
    const reference = typeOn(REFERENCE, HOLDERS, `In${name}`, options);
    const random = createRandom(`${SEED} ${name} ${index}`);
    const cases = times(20, () => {
      const bytes = randomPayload(random, reference.descriptor);
      return { bytes, outcome: outcomeOf(reference, bytes) };
    });
    return { name: `In${name}`, options, reference, cases, valid: cases.filter(({ outcome }) => outcome.message) };
  }),
);

test("the payloads are both valid and not", () => {
  const share = SAMPLES.flatMap(({ valid }) => valid).length / SAMPLES.flatMap(({ cases }) => cases).length;
  expect(share).toBeGreaterThan(0.5);
  expect(share).toBeLessThan(0.99);
});

describe.each(TIERS)("$name", (tier) => {
  test("messages, errors and bytes are those of the reference", () => {
    for (const { name, options, reference, cases, valid } of SAMPLES) {
      const type = typeOn(tier, HOLDERS, name, options);
      for (const { bytes, outcome } of cases) assertSame(outcomeOf(type, bytes), outcome, `${name} ${toHex(bytes)}`);
      const messages = valid.map(({ outcome }) => outcome.message);
      assertSame(decodeAllDelimited(type, concat(...valid.map(({ bytes }) => frame(bytes)))), messages, name);
      for (const message of messages) assertSame(type.encode(message), reference.encode(message), name);
    }
  });

  test("equals agrees with the bytes, and applyMask with diff", () => {
    for (const { name, options, valid } of SAMPLES) {
      const type = typeOn(tier, HOLDERS, name, options);
      const bytesOf = (message) => toHex(type.encode(message));
      const messages = valid.slice(0, 6).map(({ outcome }) => clone(type, outcome.message));
      for (const [index, a] of messages.entries()) {
        const b = messages.at(index - 1);
        expect([equals(type, a, clone(type, a)), equals(type, a, b)]).toEqual([true, bytesOf(a) === bytesOf(b)]);
        expect(bytesOf(applyMask(type, a, b, diff(type, a, b)))).toBe(bytesOf(b));
      }
    }
  });
});
