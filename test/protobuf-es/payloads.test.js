/** The workloads and the corpus, against protobuf-es. */
import * as es from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";
import { callsIn } from "../support/engines.js";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../support/payloads.js";
import { protocDescriptorSet } from "../support/protoc.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { toHex } from "../support/wire.js";
import { assertSameObject, registryFrom, standInOn } from "./support.js";

if (!HAS_CORPUS) test.skip(CORPUS_SKIPPED, () => {});

describe.each(PAYLOADS)("$name", (payload) => {
  test("every tier gives the object and the bytes of protobuf-es, and does the work itself", () => {
    const registry = registryFrom(protocDescriptorSet(payload));
    const schema = registry.getMessage(payload.type);
    const theirs = es.fromBinary(schema, payload.bytes);
    const written = es.toBinary(schema, theirs);
    // In the order of their numbers, as protobuf-es writes them, the fields give properties in the same order too.
    const bytes = Buffer.from(written);
    const messages = RUN_TIME_TIERS.map((tier) => {
      const { fromBinary, toBinary } = standInOn(tier);
      // These bring both codecs to the tier.
      if (tier.name === "warm") toBinary(schema, fromBinary(schema, bytes));
      let ours;
      const calls = callsIn(() => {
        ours = fromBinary(schema, bytes);
        for (const message of [ours, theirs]) expect(toHex(toBinary(schema, message))).toBe(toHex(written));
      });
      if (tier.name !== "js") expect(calls.referenceLengths, tier.name).toBe(0);
      if (tier.engine.name === "wasm") expect(calls.reference, tier.name).toBe(0);
      return ours;
    });
    const expected = es.fromBinary(schema, bytes);
    for (const ours of messages) assertSameObject(ours, expected);
    expect(es.equals(schema, standInOn(RUN_TIME_TIERS[0]).fromBinary(schema, payload.bytes), theirs)).toBe(true);
    expect(es.toJsonString(schema, messages[0], { registry })).toBe(es.toJsonString(schema, theirs, { registry }));
  });
});
