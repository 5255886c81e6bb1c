/**
 * Fuzzes the built `dist/` for as long as asked, on the debug kernel. A failure names its seed, and
 * `--seed SEED --seconds 0` repeats that round alone.
 *
 * Usage: node scripts/fuzz.js [--seconds 60] [--seed N] [--release]
 */

import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { parse, useKernel } from "../dist/index.js";
import { fuzzRound, watchKernel } from "../test/safety/fuzz.js";
import { TIERS } from "../test/support/built-tiers.js";
import { buildDebugKernel } from "./build-debug-kernel.js";

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "60" },
    seed: { type: "string", default: `${randomInt(2 ** 40)}` },
    release: { type: "boolean", default: false },
  },
});
for (const flag of ["seconds", "seed"]) {
  if (!/^\d+$/.test(values[flag])) throw new Error(`--${flag} must be a whole number, got "${values[flag]}"`);
}

const watch = watchKernel();
if (!values.release) useKernel(await buildDebugKernel());

const tally = new Map();
const first = Number(values.seed);
const deadline = performance.now() + values.seconds * 1000;
let seed = first;
do fuzzRound({ parse, tiers: TIERS, watch }, seed++, tally);
while (performance.now() < deadline);

const inputs = [...tally.values()].reduce((sum, count) => sum + count);
console.log(`The tiers agree on ${inputs} inputs for ${seed - first} schemas (seeds ${first} to ${seed - 1}).`);
console.log([...tally].map(([outcome, count]) => `${outcome}: ${count}`).join(", "));
console.log(`The kernel refused ${watch.refused} scans, and none of valid input.`);
