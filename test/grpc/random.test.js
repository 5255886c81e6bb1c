/** Random schemas, values and options: against proto-loader where it is right, and between the tiers everywhere. */
import assert from "node:assert/strict";
import * as protoLoader from "@grpc/proto-loader";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { arbitraryMessage } from "../support/arbitrary.js";
import { withFiles } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { withMapKeysMended } from "./mend.js";
import { assertIdentical, loadOn } from "./support.js";

function randomOptions({ pick, chance }) {
  return {
    longs: pick([undefined, String, Number, BigInt]),
    enums: pick([undefined, String, Number]),
    bytes: pick([undefined, String, Array]),
    ...Object.fromEntries(
      ["keepCase", "defaults", "arrays", "objects", "oneofs", "json"].map((key) => [key, chance(0.5)]),
    ),
  };
}

function withSchema(text, use) {
  return withFiles({ "schema.proto": text }, (directory) => use(`${directory}/schema.proto`));
}

/** MessageSet; groups in oneofs and extensions, with maps, or with the largest numbers; and required messages. */
const BEYOND_PROTOBUFJS =
  /message_set|(oneof|extend) .*group|group \w+ = \d+ \{ +map|= \d{9} (\{|\[.*DELIMITED)|required M|M\d[^;]*REQUIRED/;

test("random values give proto-loader's objects and bytes, under random options", () => {
  const random = createRandom(`${SEED} grpc values`);
  for (let count = 0; count < 120; ) {
    const text = randomSchema(random).replace(/\b(__proto__|constructor|toString)\b/g, "the_$1");
    if (BEYOND_PROTOBUFJS.test(text)) continue;
    count++;
    const options = randomOptions(random);
    const type = parse(text).message("M0");
    const values = fc.sample(arbitraryMessage(type.descriptor, 2), { seed: SEED + count, numRuns: 6 });
    withSchema(text, (path) => {
      const theirs = protoLoader.loadSync(path, options).M0;
      const tiers = RUN_TIME_TIERS.map((tier) => loadOn(tier, path, options).M0);
      for (const bytes of values.map((value) => Buffer.from(type.encode(value)))) {
        const message = withMapKeysMended(() => theirs.deserialize(bytes));
        const written = withMapKeysMended(() => theirs.serialize(message));
        for (const ours of tiers) {
          assertIdentical(ours.deserialize(bytes), message);
          assert.deepEqual(ours.serialize(message), written);
        }
      }
    });
  }
});

function outcome({ serialize, deserialize }, bytes) {
  try {
    const message = deserialize(bytes);
    return { message, written: serialize(message) };
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    return { code: error.code, path: error.path };
  }
}

test("odd and damaged bytes, and odd names, give the same on every tier", () => {
  const random = createRandom(`${SEED} grpc bytes`);
  let decoded = 0;
  for (const text of times(120, () => randomSchema(random))) {
    const options = randomOptions(random);
    const { descriptor } = parse(text).message("M0");
    const tiers = withSchema(text, (path) => RUN_TIME_TIERS.map((tier) => loadOn(tier, path, options).M0));
    for (const bytes of times(12, () => Buffer.from(randomPayload(random, descriptor)))) {
      const [first, ...others] = tiers.map((codec) => outcome(codec, bytes));
      for (const other of others) assertIdentical(other, first);
      if (first.message) decoded++;
    }
  }
  expect(decoded).toBeGreaterThan(500);
});
