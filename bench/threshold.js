/**
 * Where `engine: "auto"` should change from the one-pass code to the kernel: `node bench/threshold.js`. It times both on
 * messages of several kinds and sizes, each kind in a process of its own, on the built `dist/`.
 */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parse } from "../dist/index.js";
import { race } from "./timing.js";

const SIZES = [128, 256, 512, 1024, 2048, 4096, 16384];
const TIMING = { warmup: 40, time: 60, rounds: 9 };

/** The fields of an item, and the item at an index. A message is a list of as many as reach the size. */
const KINDS = {
  numbers: [
    "int32 a = 1; int64 b = 2; double c = 3; bool d = 4;",
    (n) => ({ a: n * 37, b: n * 1e9, c: n / 3, d: true }),
  ],
  packed: ["repeated sint32 a = 1;", (n) => ({ a: Array.from({ length: 40 }, (_, index) => (index * n * 7) % 300) })],
  "short text": ["int32 a = 1; string b = 2; string c = 3;", (n) => ({ a: n, b: `name ${n}`, c: `user${n}@a.org` })],
  "long text": [
    "int32 a = 1; string b = 2;",
    (n) => ({ a: n, b: `Line ${n} of a text that is as long as a sentence is.` }),
  ],
  "text that is not ASCII": ["string a = 1;", (n) => ({ a: `Größe ${n}: 大きさ und Gewicht` })],
  maps: ["map<string, string> a = 1;", (n) => ({ a: { app: `shop-${n}`, zone: "eu-west", tier: "web" } })],
};

function measure([fields, itemAt]) {
  const schema = parse(`syntax = "proto3"; message Item { ${fields} } message List { repeated Item items = 1; }`);
  const types = ["js", "wasm"].map((engine) => schema.message("List", { engine }));
  const items = [];
  return SIZES.map((size) => {
    while (types[0].byteLength({ items }) < size) items.push(itemAt(items.length + 1));
    const bytes = types[0].encode({ items });
    const ratio = (job, inputOf) => {
      const [onePass, kernel] = race(
        types.map((type) => ({ run: type[job], input: inputOf(type) })),
        TIMING,
      );
      return (kernel.nanoseconds / onePass.nanoseconds).toFixed(2);
    };
    return `${ratio("decode", () => bytes)} / ${ratio("encode", (type) => type.decode(bytes))}`;
  });
}

if (process.argv[2]) {
  console.log(`| ${[process.argv[2], ...measure(KINDS[process.argv[2]])].join(" | ")} |`);
} else {
  console.log("The speed of the one-pass code relative to the kernel, decode / encode, by size in bytes\n");
  console.log(`| Content | ${SIZES.join(" | ")} |\n|${" --- |".repeat(SIZES.length + 1)}`);
  for (const kind of Object.keys(KINDS))
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), kind], { stdio: "inherit" });
}
