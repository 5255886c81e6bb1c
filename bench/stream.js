/**
 * Length-delimited streams against protobufjs: `node bench/stream.js`. Each workload is timed in a process of its own,
 * on the built `dist/`.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";
import { loadSync } from "../dist/node.js";
import { decodeDelimited, encodeDelimited } from "../dist/stream.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { frame, repeatBytes } from "../test/support/wire.js";
import { formatTables } from "./report.js";
import { median } from "./timing.js";

const CHUNK_SIZE = 2 ** 16;
const MOST_BYTES = 2 ** 20;
const MOST_MESSAGES = 20_000;
const WARMUP_ROUNDS = 5;
const ROUNDS = 9;

/** Every result is stored here, so the optimizer must really build it. */
const sink = { result: undefined };

/** Each job handles `count` messages. protobufjs has no streams, so it is given all the bytes at once and never waits. */
function rivalsFor({ bytes, type, entry, includeDir }, count) {
  const stream = Buffer.from(repeatBytes(frame(bytes), count));
  const chunks = Array.from({ length: Math.ceil(stream.length / CHUNK_SIZE) }, (_, index) =>
    stream.subarray(index * CHUNK_SIZE, (index + 1) * CHUNK_SIZE),
  );
  const Ours = loadSync(entry, { includeDirs: [includeDir] }).message(type);
  const Theirs = protobuf.loadSync(join(includeDir, entry)).lookupType(type);
  const [ours, theirs] = [Ours.decode(bytes), Theirs.decode(bytes)];
  assert.deepEqual(Theirs.decodeDelimited(Buffer.from(encodeDelimited(Ours, ours))), theirs);
  return {
    decode: {
      protobufjs() {
        const reader = protobuf.Reader.create(stream);
        while (reader.pos < reader.len) sink.result = Theirs.decodeDelimited(reader);
      },
      async wiretable() {
        let seen = 0;
        for await (sink.result of decodeDelimited(Ours, chunks)) seen++;
        assert.equal(seen, count);
      },
    },
    encode: {
      protobufjs() {
        for (let index = 0; index < count; index++) sink.result = Theirs.encodeDelimited(theirs).finish();
      },
      wiretable() {
        for (let index = 0; index < count; index++) sink.result = encodeDelimited(Ours, ours);
      },
    },
  };
}

/** As `race`, but for calls that are long and may be asynchronous. */
async function takeTurns(rivals, count) {
  const runners = Object.entries(rivals).map(([name, run]) => ({ name, run, rounds: [] }));
  for (let round = -WARMUP_ROUNDS; round < ROUNDS; round++) {
    for (const { run, rounds } of round % 2 ? runners.toReversed() : runners) {
      const start = performance.now();
      await run();
      if (round >= 0) rounds.push(((performance.now() - start) * 1e6) / count);
    }
  }
  return Object.fromEntries(runners.map(({ name, rounds }) => [name, { nanoseconds: median(rounds), rounds }]));
}

const workloads = PAYLOADS.filter(({ group }) => group === "workloads");
const payload = workloads.find(({ name }) => name === process.argv[2]);

if (payload) {
  const count = Math.min(Math.ceil(MOST_BYTES / payload.bytes.length), MOST_MESSAGES);
  const jobs = {};
  for (const [job, rivals] of Object.entries(rivalsFor(payload, count))) jobs[job] = await takeTurns(rivals, count);
  console.log(JSON.stringify({ payload: payload.name, bytes: payload.bytes.length, jobs }));
} else {
  const script = fileURLToPath(import.meta.url);
  const rows = workloads.map(({ name }) => JSON.parse(execFileSync(process.execPath, [script, name])));
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log(
    formatTables(rows, { jobs: ["decode", "encode"], rivals: ["protobufjs", "wiretable"], baseline: "protobufjs" }),
  );
}
