/** The time and the memory of one call on a large message, which is a payload whose lists have been made longer. */
import { readFileSync, writeFileSync } from "node:fs";
import { loadSync } from "../../dist/node.js";
import { binaryToJson, jsonToBinary } from "../../dist/transcode.js";
import { PAYLOADS } from "../../test/support/payloads.js";
import { concat, repeatBytes } from "../../test/support/wire.js";
import { median } from "../timing.js";

const JOBS = { binaryToJson, jsonToBinary };

/** The payload's JSON with each list of the outermost message `count` times as long, in UTF-8. */
function longJson(json, count) {
  const members = Object.entries(JSON.parse(json)).flatMap(([key, value], index) => {
    const [head, text] = [`${index ? "," : "{"}"${key}":`, JSON.stringify(value)];
    if (!Array.isArray(value)) return [concat(head, text)];
    return [concat(head, text.slice(0, -1)), repeatBytes(concat(",", text.slice(1, -1)), count - 1), concat("]")];
  });
  return Buffer.concat([...members, concat("}")]);
}

/** Linux alone can say what the peak has been since some moment. */
function startPeak() {
  if (process.platform !== "linux") return () => Number.NaN;
  const read = () => readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024;
  writeFileSync("/proc/self/clear_refs", "5");
  const before = read();
  return () => read() - before;
}

/** `size` is that of the binary form. The memory is the input, and all that the first call adds to the process. */
export async function measure(name, job, size) {
  const { bytes, type: typeName, entry, includeDir } = PAYLOADS.find((payload) => payload.name === name);
  const type = loadSync(entry, { includeDirs: [includeDir] }).message(typeName, { maxDecodedBytes: 2 ** 40 });
  const count = Math.ceil(size / bytes.length);
  const json = binaryToJson(type, bytes);
  const input = job === "binaryToJson" ? repeatBytes(bytes, count) : longJson(json, count);
  const run = () => {
    const output = JOBS[job](type, input);
    // This joins the pieces of a string.
    return output.at(-1) && output;
  };

  globalThis.gc();
  // Buffers are freed a little after they are collected.
  await new Promise((resolve) => setTimeout(resolve, 50));
  const peak = startPeak();
  const output = run();
  const memory = (input.length + peak()) / (input.length + Buffer.byteLength(output));

  const times = Array.from({ length: Math.min(Math.ceil(1e8 / size), 100) }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return { perByte: (median(times) * 1e6) / (count * bytes.length), memory };
}
