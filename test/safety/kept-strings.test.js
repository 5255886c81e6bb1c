/** A program that keeps one short string of each message must not keep much more. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { loadBoth } from "../grpc/support.js";
import { MAKERS } from "../support/makers.js";
import { times } from "../support/random.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, lengthField, repeatBytes } from "../support/wire.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

const MOST_BYTES = 350;
const KEPT = 10_000;
const ROUNDS = 3;

const ORDER =
  'syntax = "proto3"; message Order { repeated string before = 1; string id = 2; repeated string after = 3; }';

function heapUsed() {
  collect();
  return process.memoryUsage().heapUsed;
}

/** The id lies among other strings of its script. The default options read a short message and a long one differently. */
function bytesHeldByAnId(decode, letter) {
  const others = (number, count) => repeatBytes(lengthField(number, `${letter} and some words`), count);
  return Math.max(
    ...[10, 20].map((count) => {
      const bytes = Buffer.from(concat(others(1, count), lengthField(2, letter.padEnd(36, "0")), others(3, count)));
      const keep = (length) => times(length, () => decode(bytes).id);
      // A round may also pay for code that V8 compiles meanwhile, but a leak shows in all. No round frees another's ids.
      const kept = [keep(KEPT / 10)];
      const rounds = times(ROUNDS, () => {
        const before = heapUsed();
        kept.push(keep(KEPT));
        return (heapUsed() - before) / kept.at(-1).length;
      });
      return rounds.sort((a, b) => a - b)[ROUNDS >> 1];
    }),
  );
}

describe.each(["a", "é", "€"])("a kept id with %s", (letter) => {
  test.each(MAKERS)("on $name", ({ make }) => {
    expect(bytesHeldByAnId(make(ORDER, "Order").decode, letter)).toBeLessThanOrEqual(MOST_BYTES);
  });

  test.each(RUN_TIME_TIERS)("in wiretable/grpc on $name", (tier) => {
    expect(bytesHeldByAnId(loadBoth(tier, ORDER).ours.Order.deserialize, letter)).toBeLessThanOrEqual(MOST_BYTES);
  });
});
