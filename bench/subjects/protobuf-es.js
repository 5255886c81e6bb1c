/** `wiretable/protobuf-es` against the `fromBinary` and `toBinary` that it stands in for. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import * as wiretable from "../../dist/protobuf-es.js";
import { protocDescriptorSet } from "../../test/support/protoc.js";
import { mapValues, raceJobs } from "../timing.js";

const TIMING = { warmup: 120, time: 140, rounds: 7 };

/** A payload of many types, each used a few times, takes longer to be optimized. So much warm-up is for so many types. */
const TYPES_PER_WARMUP = 10;
const MOST_WARMUPS = 6;

const RIVALS = { "protobuf-es": es, wiretable };

/** The timers need `eval` themselves. But wiretable asks once, when its first type is warm, and remembers a refusal. */
function refuseEval(warmUp) {
  const { Function: original } = globalThis;
  let wasAsked = false;
  globalThis.Function = function refuse() {
    wasAsked = true;
    throw new EvalError("code generation from strings is not allowed");
  };
  for (let call = 0; call < 1000 && !wasAsked; call++) warmUp();
  globalThis.Function = original;
  assert(wasAsked);
}

export function measure(payload, withEval) {
  const { name, entry, type } = payload;
  const bytes = new Uint8Array(payload.bytes);
  const registry = es.createFileRegistry(es.fromBinary(FileDescriptorSetSchema, protocDescriptorSet(payload)));
  const schema = registry.getMessage(type);
  if (!withEval) refuseEval(() => wiretable.fromBinary(schema, bytes));
  const message = es.fromBinary(schema, bytes);
  // A fast wrong answer is no result.
  assert(es.equals(schema, wiretable.fromBinary(schema, bytes), message), `the rivals read ${name} differently`);
  assert.deepEqual(wiretable.toBinary(schema, message), es.toBinary(schema, message));

  const types = entry === "workloads.proto" ? 1 : [...registry].length;
  const warmup = TIMING.warmup * Math.min(Math.max(1, types / TYPES_PER_WARMUP), MOST_WARMUPS);
  const calls = {
    fromBinary: mapValues(RIVALS, ({ fromBinary }) => ({ run: (input) => fromBinary(schema, input), input: bytes })),
    // Both write the same object, and it is the rival's.
    toBinary: mapValues(RIVALS, ({ toBinary }) => ({ run: (input) => toBinary(schema, input), input: message })),
  };
  return { payload: name, bytes: bytes.length, jobs: raceJobs(calls, { ...TIMING, warmup }) };
}
