/**
 * Times the built `dist/` on payloads of 100 kB, 1 MB and 10 MB, in nanoseconds for each byte of the payload. It fails
 * if a tenfold size makes a byte more than `STEEPEST` times as dear.
 *
 * Usage: node bench/scaling.js [PATTERN], where PATTERN is a regular expression for the names of the shapes
 */
import { parse } from "../dist/index.js";
import { RUN_TIME_TIERS as TIERS, typeOn } from "../test/support/built-tiers.js";
import { times } from "../test/support/random.js";
import { concat, lengthField, repeatBytes, varint, varintField } from "../test/support/wire.js";

const SIZES = [1e5, 1e6, 1e7];

/** A quadratic cost would give 10. Outgrowing the caches, the young heap and the kept instance gives up to about 5. */
const STEEPEST = 8;

const schema = parse(`
  syntax = "proto3";
  message Item { int32 id = 1; string name = 2; repeated int32 marks = 3; }
  message Box { repeated Item items = 1; string text = 2; repeated int32 numbers = 3; Item item = 4; Choice choice = 5; }
  message Choice { oneof kind { ${times(2000, (index) => `int32 f${index} = ${index + 1};`).join("")} } }`);

const fill = (part, size) => repeatBytes(part, Math.ceil(size / part.length));

const NUMBERS = concat(varint(1), varint(300), varint(70_000));

const SHAPES = {
  "many small messages": (size) => fill(lengthField(1, varintField(1, 300), lengthField(2, "a name")), size),
  "one long string": (size) => lengthField(2, fill(concat("some words, größer "), size)),
  "one long packed run": (size) => lengthField(3, fill(NUMBERS, size)),
  "a packed field in pieces": (size) => fill(lengthField(3, NUMBERS), size),
  "one message merged often": (size) => fill(lengthField(4, varintField(3, 1), varintField(9, 1)), size),
  "a oneof of 2,000, set in turn": (size) =>
    lengthField(5, fill(concat(varintField(20, 1), varintField(2000, 1)), size)),
  "many unknown fields": (size) => fill(concat(varintField(9, 1), lengthField(10, "abc")), size),
};

/** The best of three rounds. Each handles at least 3 MB, so that small sizes too pay for their garbage. */
function nanosecondsPerByte(call, size) {
  const calls = Math.ceil(3e6 / size);
  function round() {
    const start = performance.now();
    for (let count = 0; count < calls; count++) call();
    return ((performance.now() - start) * 1e6) / (calls * size);
  }
  return Math.min(...times(3, round));
}

function cellFor(costs) {
  const isLinear = costs.every((cost, index) => !index || cost <= costs[index - 1] * STEEPEST);
  if (!isLinear) process.exitCode = 1;
  return costs.map((cost) => cost.toFixed(cost < 1 ? 2 : 1)).join(", ") + (isLinear ? "" : " (TOO STEEP)");
}

function cellsFor(makeBytes, tier) {
  const { decode, encode } = typeOn(tier, schema, "Box");
  const [decoding, encoding] = [[], []];
  for (const size of SIZES) {
    const bytes = makeBytes(size);
    decoding.push(nanosecondsPerByte(() => decode(bytes), size));
    const message = decode(bytes);
    encoding.push(nanosecondsPerByte(() => encode(message), size));
  }
  return [cellFor(decoding), cellFor(encoding)];
}

const pattern = new RegExp(process.argv[2] ?? "");
const names = Object.keys(SHAPES).filter((name) => pattern.test(name));
if (!names.length) throw new Error(`no shape matches ${pattern}`);

console.log("| Shape | Tier | Decode | Encode |\n| --- | --- | --- | --- |");
for (const name of names) {
  for (const tier of TIERS) console.log(`| ${[name, tier.name, ...cellsFor(SHAPES[name], tier)].join(" | ")} |`);
}
