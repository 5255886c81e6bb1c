/**
 * Compares the estimate that `maxDecodedBytes` limits with the heap that a decoded message really holds, on each tier.
 * It fails if one is more than twice the other, unless the shape says why it may be.
 *
 * Usage: node bench/estimate.js [PATTERN], where PATTERN is a regular expression for the names of the shapes
 */
import { RUN_TIME_TIERS as TIERS } from "../test/support/built-tiers.js";
import { callInChild } from "./child.js";
import { SHAPES } from "./estimate/shapes.js";

const url = new URL("./estimate/measure.js", import.meta.url);
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

printRow(["Estimate over heap", ...TIERS.map(({ name }) => name)]);
printRow(["---", ...TIERS.map(() => "--:")]);
for (const shape of Object.keys(SHAPES).filter((name) => new RegExp(process.argv[2] ?? "").test(name))) {
  const estimate = await callInChild(shape, { url, name: "estimateOf", args: [shape] });
  const cells = [];
  for (const { options } of TIERS) {
    const ratio = estimate / (await callInChild(shape, { url, name: "heapOf", args: [shape, options] }));
    const isNear = ratio >= 0.5 && ratio <= (SHAPES[shape].most ?? 2);
    if (!isNear) process.exitCode = 1;
    cells.push(ratio.toFixed(2) + (isNear ? "" : " (PAST)"));
  }
  printRow([shape, ...cells]);
}
