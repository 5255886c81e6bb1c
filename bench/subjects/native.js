/** Native well-known types against the message form. */
import assert from "node:assert/strict";
import { loadSync } from "../../dist/node.js";
import { createRandom, times } from "../../test/support/random.js";
import { mapValues, raceJobs } from "../timing.js";

const TIMING = { warmup: 400, time: 300, rounds: 15 };

/** Analytics events, nearly all of which is well-known types. */
function batchOf(count) {
  const { below, pick, chance } = createRandom(count);
  const time = () => new Date(1.7e12 + below(1e10));
  const event = () => ({
    name: pick(["page_view", "add_to_cart", "checkout"]),
    sentAt: time(),
    receivedAt: time(),
    properties: {
      path: `/products/${below(1e4)}`,
      position: below(40),
      signedIn: chance(0.5),
      referrer: pick([null, "newsletter", "search"]),
      screen: { width: 320 + below(1600), height: 480 + below(800) },
      experiments: times(below(4), () => `test-${below(90)}`),
    },
    user: `user-${below(1e6)}`,
    attempt: below(3),
    amount: below(1e4) / 100,
    consented: chance(0.8),
  });
  return { events: times(count, event) };
}

export function measure(count) {
  const schema = loadSync(new URL("../workloads/events.proto", import.meta.url));
  const types = {
    messages: schema.message("events.Batch"),
    native: schema.message("events.Batch", { wellKnown: "native", timestamps: "date" }),
  };
  const bytes = types.native.encode(batchOf(count));
  assert.deepEqual(types.native.decode(bytes), batchOf(count));
  const calls = {
    decode: mapValues(types, ({ decode }) => ({ run: decode, input: bytes })),
    encode: mapValues(types, ({ decode, encode }) => ({ run: encode, input: decode(bytes) })),
  };
  return { payload: `events × ${count}`, bytes: bytes.length, jobs: raceJobs(calls, TIMING) };
}
