/**
 * Between the binary format and JSON: `node bench/transcode.js [--quick] [PATTERN]`. Each payload whose name
 * matches is timed in a process of its own, on the built `dist/`. With `--scale` it measures large messages instead.
 */
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../test/support/payloads.js";
import { callInChild } from "./child.js";
import { runCommand, THIS_MACHINE } from "./command.js";

const MEASURE = new URL("./transcode/measure.js", import.meta.url);
const SCALE = new URL("./transcode/scale.js", import.meta.url);

const TIMINGS = { full: { warmup: 120, time: 210, rounds: 7 }, quick: { warmup: 50, time: 50, rounds: 5 } };
const SIZES = [1e5, 1e6, 1e7, 1e8];

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printHead(cells) {
  printRow(cells);
  printRow(cells.map(() => "---"));
}

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Each cell is a speed relative to protobufjs, but for the last two: the time of indented text over compact. */
async function printSpeeds(payloads, timing) {
  const rows = [];
  for (const { name } of payloads) {
    const row = await callInChild(name, { url: MEASURE, name: "measure", args: [name, timing] });
    if (!rows.length) printHead(["Payload", ...Object.keys(row)]);
    rows.push(Object.values(row));
    printRow([name, ...rows.at(-1).map((ratio) => ratio.toFixed(2))]);
  }
  const means = rows[0].map((_, column) => geometricMean(rows.map((row) => row[column])).toFixed(2));
  printRow([`Geometric mean of ${rows.length}`, ...means]);
}

async function printScaling(payloads) {
  printHead(["Payload", "Job", ...SIZES.map((size) => `${size / 1e6} MB: ns/byte`), "Memory over input and output"]);
  for (const { name } of payloads) {
    for (const job of ["binaryToJson", "jsonToBinary"]) {
      const results = [];
      for (const size of SIZES)
        results.push(await callInChild(name, { url: SCALE, name: "measure", args: [name, job, size] }));
      printRow([name, job, ...results.map(({ perByte }) => perByte.toFixed(2)), results.at(-1).memory.toFixed(2)]);
    }
  }
}

await runCommand(async () => {
  const flag = { type: "boolean", default: false };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: flag, scale: flag },
  });
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  const pattern = positionals[0] ?? (values.scale ? "^(feed|feed-unicode|time-series)$" : "");
  const payloads = PAYLOADS.filter(({ name }) => new RegExp(pattern).test(name));
  assert(payloads.length, `no payload matches "${pattern}"`);
  console.log(`${THIS_MACHINE}\n`);
  if (values.scale) await printScaling(payloads);
  else await printSpeeds(payloads, TIMINGS[values.quick ? "quick" : "full"]);
});
