/**
 * Native well-known types against the message form, and `equals` and `clone` against protobuf-es's:
 * `node bench/values.js [native] [helpers]`, on the built `dist/`. Each payload has a process of its own.
 */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import * as es from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { fromDescriptorSet } from "../dist/index.js";
import * as ours from "../dist/message.js";
import { loadSync } from "../dist/node.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { protocDescriptorSet } from "../test/support/protoc.js";
import { createRandom, times } from "../test/support/random.js";
import { callInChild } from "./child.js";
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { race } from "./timing.js";

const TIMING = { warmup: 60, time: 70, rounds: 7 };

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

/** `calls` has the `{ run, input }` of each rival, by job. */
function timeJobs(calls, timing) {
  const timeJob = (byRival) => {
    const results = race(Object.values(byRival), timing);
    return Object.fromEntries(Object.keys(byRival).map((rival, index) => [rival, results[index]]));
  };
  return Object.fromEntries(Object.entries(calls).map(([job, byRival]) => [job, timeJob(byRival)]));
}

export function measureNative(count) {
  const schema = loadSync(new URL("workloads/events.proto", import.meta.url));
  const types = {
    messages: schema.message("events.Batch"),
    native: schema.message("events.Batch", { wellKnown: "native", timestamps: "date" }),
  };
  const bytes = types.native.encode(batchOf(count));
  assert.deepEqual(types.native.decode(bytes), batchOf(count));
  const each = (callOf) => Object.fromEntries(Object.entries(types).map(([name, type]) => [name, callOf(type)]));
  const calls = {
    decode: each(({ decode }) => ({ run: decode, input: bytes })),
    encode: each(({ decode, encode }) => ({ run: encode, input: decode(bytes) })),
  };
  return {
    payload: `events × ${count}`,
    bytes: bytes.length,
    jobs: timeJobs(calls, { warmup: 200, time: 300, rounds: 15 }),
  };
}

export function measureHelpers(payload) {
  const set = protocDescriptorSet(payload);
  const theirType = es.createFileRegistry(es.fromBinary(FileDescriptorSetSchema, set)).getMessage(payload.type);
  const ourType = fromDescriptorSet(set).message(payload.type);
  const calls = { equals: {}, clone: {} };
  for (const [rival, { equals, clone }, type, decode] of [
    ["protobuf-es", es, theirType, (bytes) => es.fromBinary(theirType, bytes)],
    ["wiretable", ours, ourType, ourType.decode],
  ]) {
    // Two equal messages that share nothing are the most work.
    const [first, second] = [decode(payload.bytes), decode(new Uint8Array(payload.bytes))];
    assert(equals(type, clone(type, first), second));
    calls.equals[rival] = { run: (input) => equals(type, input, second), input: first };
    calls.clone[rival] = { run: (input) => clone(type, input), input: first };
  }
  return { payload: payload.name, bytes: payload.bytes.length, jobs: timeJobs(calls, TIMING) };
}

const SUBJECTS = {
  native: ["measureNative", [1, 100], ["decode", "encode"], ["messages", "native"]],
  helpers: ["measureHelpers", PAYLOADS, ["equals", "clone"], ["protobuf-es", "wiretable"]],
};

async function main(subjects) {
  console.log(THIS_MACHINE);
  for (const subject of subjects.length ? subjects : Object.keys(SUBJECTS)) {
    const [name, inputs, jobs, rivals] = SUBJECTS[subject];
    const rows = [];
    for (const input of inputs) rows.push(await callInChild(subject, { url: import.meta.url, name, args: [input] }));
    console.log(`\n${formatTables(rows, { jobs, rivals, baseline: rivals[0] })}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await runCommand(() => main(process.argv.slice(2)));
