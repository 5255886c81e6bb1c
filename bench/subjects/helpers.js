/** `equals` and `clone` against protobuf-es's. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import * as ours from "../../dist/message.js";
import { raceJobs } from "../timing.js";
import { ourType, protobufEsType } from "./types.js";

const TIMING = { warmup: 150, time: 70, rounds: 7 };

export function measure(payload) {
  const [theirType, type] = [protobufEsType(payload).type, ourType(payload)];
  const calls = { equals: {}, clone: {} };
  for (const [rival, { equals, clone }, ownType, decode] of [
    ["protobuf-es", es, theirType, (bytes) => es.fromBinary(theirType, bytes)],
    ["wiretable", ours, type, type.decode],
  ]) {
    // Two equal messages that share nothing are the most work.
    const [first, second] = [decode(payload.bytes), decode(new Uint8Array(payload.bytes))];
    assert(equals(ownType, clone(ownType, first), second));
    calls.equals[rival] = { run: (input) => equals(ownType, input, second), input: first };
    calls.clone[rival] = { run: (input) => clone(ownType, input), input: first };
  }
  return { payload: payload.name, bytes: payload.bytes.length, jobs: raceJobs(calls, TIMING) };
}
