/** The serializers of `wiretable/grpc` against those of `@grpc/proto-loader`. */
import assert from "node:assert/strict";
import * as protoLoader from "@grpc/proto-loader";
import * as wiretable from "../../dist/grpc.js";
import { withMapKeysMended } from "../../test/grpc/mend.js";
import { mapValues, raceJobs } from "../timing.js";

const TIMING = { warmup: 120, time: 140, rounds: 7 };

/** A payload of many types, each used a few times, takes longer to be optimized. So much warm-up is for so many types. */
const TYPES_PER_WARMUP = 10;
const MOST_WARMUPS = 12;

const RIVALS = { "proto-loader": protoLoader, wiretable };

const OPTION_SETS = {
  none: {},
  common: { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true },
};

export function measure({ name, entry, includeDir, type, bytes }, set) {
  const options = { ...OPTION_SETS[set], includeDirs: [includeDir] };
  const definitions = mapValues(RIVALS, (rival) => rival.loadSync(entry, options));
  const codecs = mapValues(definitions, (definition) => definition[type]);
  const [theirs, ours] = Object.values(codecs);
  const message = withMapKeysMended(() => theirs.deserialize(bytes));
  // A fast wrong answer is no result.
  assert.deepEqual(ours.deserialize(bytes), message, `the rivals read ${name} differently`);
  const written = withMapKeysMended(() => theirs.serialize(message));
  assert(ours.serialize(message).equals(written), `the rivals write ${name} differently`);

  const types = entry === "workloads.proto" ? 1 : Object.keys(definitions.wiretable).length;
  const warmup = TIMING.warmup * Math.min(Math.max(1, types / TYPES_PER_WARMUP), MOST_WARMUPS);
  const calls = {
    deserialize: mapValues(codecs, ({ deserialize }) => ({ run: deserialize, input: bytes })),
    // Both write the same object, and it is the rival's.
    serialize: mapValues(codecs, ({ serialize }) => ({ run: serialize, input: message })),
  };
  return { payload: name, bytes: bytes.length, jobs: raceJobs(calls, { ...TIMING, warmup }) };
}
