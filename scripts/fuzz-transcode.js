/**
 * Holds the built `wiretable/transcode` to the two steps for as long as asked, on the debug transcoder. A failure names
 * its seed, and `--seed SEED --seconds 0` repeats that round alone. With `--numbers` it tries only doubles and floats.
 *
 * Usage: node scripts/fuzz-transcode.js [--seconds 60] [--seed N] [--release] [--numbers]
 */

import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { parse } from "../dist/index.js";
import * as json from "../dist/json.js";
import { propertyOf } from "../dist/message.js";
import * as transcode from "../dist/transcode.js";
import { createRandom } from "../test/support/random.js";
import { fuzzRound } from "../test/transcode/fuzz.js";
import { NUMBERS_SCHEMA, numbersRound } from "../test/transcode/numbers.js";
import { watchTranscoder } from "../test/transcode/watch.js";
import { buildDebugTranscoder } from "./build-debug-kernel.js";

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "60" },
    seed: { type: "string", default: `${randomInt(2 ** 40)}` },
    release: { type: "boolean", default: false },
    numbers: { type: "boolean", default: false },
  },
});
for (const flag of ["seconds", "seed"]) {
  if (!/^\d+$/.test(values[flag])) throw new Error(`--${flag} must be a whole number, got "${values[flag]}"`);
}

const library = { parse, propertyOf, ...json, ...transcode };
const watch = watchTranscoder(values.release ? undefined : await buildDebugTranscoder());
const numbers = parse(NUMBERS_SCHEMA).message("Numbers");
const tally = new Map();
const first = Number(values.seed);
const deadline = performance.now() + values.seconds * 1000;
let seed = first;
try {
  do {
    if (values.numbers) numbersRound(library, numbers, createRandom(seed));
    else fuzzRound(library, watch, seed, tally);
    seed++;
  } while (performance.now() < deadline);
} finally {
  console.log(
    `Agreed for seeds from ${first} up to ${seed}. The transcoder took ${watch.taken} of ${watch.calls} calls.`,
  );
}
for (const [outcome, count] of [...tally].sort()) console.log(`${outcome}: ${count}`);
