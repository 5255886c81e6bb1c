/** The time and memory of transcoding large messages, on the built `dist/`: `node bench/transcode-scale.js`. */
import { callInChild } from "./child.js";
import { runCommand, THIS_MACHINE } from "./command.js";
import { table } from "./report.js";

const url = new URL("./transcode-scale/measure.js", import.meta.url);

const PAYLOADS = ["feed", "feed-unicode", "time-series"];
const SIZES = [1e5, 1e6, 1e7, 1e8];

async function rowOf(name, job) {
  const results = [];
  for (const size of SIZES) results.push(await callInChild(name, { url, name: "measure", args: [name, job, size] }));
  return [name, job, ...results.map(({ perByte }) => perByte.toFixed(1)), results.at(-1).memory.toFixed(2)];
}

await runCommand(async () => {
  const rows = [];
  for (const name of PAYLOADS) rows.push(await rowOf(name, "binaryToJson"), await rowOf(name, "jsonToBinary"));
  const head = ["Payload", "Job", ...SIZES.map((size) => `${size / 1e6} MB: ns/byte`), "Memory over input and output"];
  console.log(`${THIS_MACHINE}\n\n${table(head, rows)}`);
});
