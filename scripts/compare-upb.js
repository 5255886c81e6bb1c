/**
 * Compares the built `dist/` with upb, through Python's `protobuf` package, on damaged payloads: both must accept or
 * both refuse, and upb must read the same from what wiretable writes back as from the payload.
 *
 * Usage: node scripts/compare-upb.js [--count 100000] [--seed 1] [--python python3]
 */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { parse } from "../dist/index.js";
import { loadSync } from "../dist/node.js";
import { outcomeOf } from "../test/safety/fuzz.js";
import { TIERS, typeOn } from "../test/support/built-tiers.js";
import { damage } from "../test/support/damage.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { createRandom, times } from "../test/support/random.js";
import { randomSchema } from "../test/support/random-schema.js";
import { randomPayload } from "../test/support/random-wire.js";
import { toHex } from "../test/support/wire.js";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "100000" },
    seed: { type: "string", default: "1" },
    python: { type: "string", default: "python3" },
  },
});
for (const flag of ["count", "seed"]) {
  if (!/^\d+$/.test(values[flag])) throw new Error(`--${flag} must be a whole number, got "${values[flag]}"`);
}

const PER_SCHEMA = 100;
const SHOWN = 10;

/** Python takes too long over the larger ones. */
const REAL = PAYLOADS.filter(({ bytes }) => bytes.length < 4096).map((payload) => ({
  ...payload,
  schema: loadSync(payload.entry, { includeDirs: [payload.includeDir] }),
}));

/** One round in four damages a benchmark's payload, and the rest payloads of a random schema. */
function sourceFor(random) {
  if (random.chance(0.25)) {
    const { schema, type, bytes } = random.pick(REAL);
    return { schema, type, sample: () => bytes };
  }
  const schema = parse(randomSchema(random));
  return { schema, type: "M0", sample: () => randomPayload(random, schema.message("M0").descriptor) };
}

/** `output` is null for a payload that is refused. Python does not look for required fields as it parses. */
function readWith(type, bytes) {
  const { decoded, code } = outcomeOf(type, bytes);
  return { input: toHex(bytes), output: decoded ? toHex(type.encode(decoded)) : null, code };
}

const python = spawn(values.python, [fileURLToPath(new URL("compare-upb.py", import.meta.url))], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();

async function askUpb(request) {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  const { value, done } = await answers.next();
  if (done) throw new Error(`${values.python} stopped; does it have the package "protobuf"?`);
  return JSON.parse(value);
}

const tally = new Map();
let differences = 0;
for (let round = 0; round * PER_SCHEMA < Number(values.count); round++) {
  const seed = Number(values.seed) + round;
  const random = createRandom(seed);
  const { schema, type, sample } = sourceFor(random);
  const types = TIERS.map((tier) => typeOn(tier, schema, type, { allowPartial: true }));
  const cases = times(PER_SCHEMA, (index) => readWith(types[index % types.length], damage(random, sample())));
  const verdicts = await askUpb({ descriptors: toHex(schema.toDescriptorSet()), type, cases });
  for (const [index, verdict] of verdicts.entries()) {
    tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
    if (verdict.startsWith("DIFFERENT") && differences++ < SHOWN) console.log(`seed ${seed}: ${verdict}`, cases[index]);
  }
}
python.stdin.end();

for (const [verdict, count] of [...tally].sort()) console.log(`${String(count).padStart(8)}  ${verdict}`);
process.exitCode = differences ? 1 : 0;
