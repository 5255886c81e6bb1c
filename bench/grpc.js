/**
 * `wiretable/grpc` against `@grpc/proto-loader`: `node bench/grpc.js [PATTERN]`. Each payload whose name matches is timed
 * under each set of options in a process of its own, on the built `dist/`.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as protoLoader from "@grpc/proto-loader";
import * as wiretable from "../dist/grpc.js";
import { withMapKeysMended } from "../test/grpc/mend.js";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../test/support/payloads.js";
import { formatTables } from "./report.js";
import { race } from "./timing.js";

const TIMING = { warmup: 120, time: 140, rounds: 7 };

/** A payload of many types, each used a few times, takes longer to be optimized. So much warm-up is for so many types. */
const TYPES_PER_WARMUP = 10;
const MOST_WARMUPS = 12;

const RIVALS = { "proto-loader": protoLoader, wiretable };

const OPTION_SETS = {
  none: {},
  common: { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true },
};

const JOBS = Object.keys(OPTION_SETS).flatMap((set) => [`deserialize, ${set}`, `serialize, ${set}`]);

function measure({ name, entry, includeDir, type, bytes }, set) {
  const options = { ...OPTION_SETS[set], includeDirs: [includeDir] };
  const definitions = Object.values(RIVALS).map((rival) => rival.loadSync(entry, options));
  const codecs = definitions.map((definition) => definition[type]);
  const [theirs, ours] = codecs;
  const message = withMapKeysMended(() => theirs.deserialize(bytes));
  // A fast wrong answer is no result.
  assert.deepEqual(ours.deserialize(bytes), message, `the rivals read ${name} differently`);
  const written = withMapKeysMended(() => theirs.serialize(message));
  assert(ours.serialize(message).equals(written), `the rivals write ${name} differently`);

  const types = entry === "workloads.proto" ? 1 : Object.keys(definitions[0]).length;
  const warmup = TIMING.warmup * Math.min(Math.max(1, types / TYPES_PER_WARMUP), MOST_WARMUPS);
  const time = (calls) => {
    const results = race(calls, { ...TIMING, warmup });
    return Object.fromEntries(Object.keys(RIVALS).map((rival, index) => [rival, results[index]]));
  };
  return {
    [`deserialize, ${set}`]: time(codecs.map(({ deserialize }) => ({ run: deserialize, input: bytes }))),
    // Both write the same object, and it is the rival's.
    [`serialize, ${set}`]: time(codecs.map(({ serialize }) => ({ run: serialize, input: message }))),
  };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { child: { type: "string" } } });

if (values.child) {
  const payload = PAYLOADS.find(({ name }) => name === positionals[0]);
  console.log(JSON.stringify(measure(payload, values.child)));
} else {
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  const payloads = PAYLOADS.filter(({ name }) => new RegExp(positionals[0] ?? "").test(name));
  assert(payloads.length, `no payload matches "${positionals[0]}"`);
  const script = [...process.execArgv, fileURLToPath(import.meta.url)];
  const child = (name, set) => JSON.parse(execFileSync(process.execPath, [...script, `--child=${set}`, name]));
  const rows = payloads.map(({ name, bytes }) => ({
    payload: name,
    bytes: bytes.length,
    jobs: Object.assign({}, ...Object.keys(OPTION_SETS).map((set) => child(name, set))),
  }));
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log(formatTables(rows, { jobs: JOBS, rivals: Object.keys(RIVALS), baseline: "proto-loader" }));
}
