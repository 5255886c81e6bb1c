/** What a new process pays to import a library, load a schema and decode once: `node bench/startup.js [-n RUNS] [CASE…]`. */
import { parseArgs } from "node:util";
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { measureStartup } from "./startup/measure.js";

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", short: "n", default: "15" } },
  allowPositionals: true,
});

const pair = ([ours, theirs]) => `${ours.toFixed(1)} / ${theirs.toFixed(1)} = ${(theirs / ours).toFixed(2)}×`;

const cellsOf = (figures) => ({
  "import to decoded, ms": pair(figures.total),
  "whole process, ms": pair(figures.process),
  "loading alone, ms": pair(figures.load),
  "retained heap, MiB": pair(figures.heap.map((bytes) => bytes / 2 ** 20)),
});

if (!HAS_CORPUS) console.log(CORPUS_SKIPPED);
console.log(`Node ${process.version}; each cell is wiretable / protobufjs = how many times better wiretable is`);
const cases = measureStartup(Number(values.runs), positionals);
console.table(Object.fromEntries(cases.map((figures) => [figures.name, cellsOf(figures)])));
