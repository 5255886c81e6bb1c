/** Times cold starts. Each run is a process of its own, the two libraries take turns, and the figures are medians. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GOOGLE_DIR } from "../../test/schema/google-files.js";
import { PAYLOADS } from "../../test/support/payloads.js";
import { protocEncode, withFiles } from "../../test/support/protoc.js";
import { median } from "../timing.js";

const CHILD = fileURLToPath(new URL("child.js", import.meta.url));
const LIBRARIES = ["wiretable", "protobufjs"];

function withPayload(name, source, text) {
  return { name, ...source, bytes: protocEncode(source, text) };
}

/** Messages of ten fields each, one of which links them into a tree. */
function synthetic(directory, count) {
  const kinds = ["int32", "string", "bool", "double", "int64", "bytes", "repeated string", "uint32", "float"];
  const scalars = kinds.map((kind, index) => `  ${kind} field_${index + 1} = ${index + 1};\n`).join("");
  const messages = Array.from({ length: count }, (_, n) => `message M${n} {\n${scalars}  M${n >> 1} parent = 10;\n}\n`);
  const entry = `types-${count}.proto`;
  writeFileSync(join(directory, entry), `syntax = "proto3";\npackage many;\n${messages.join("")}`);
  const source = { includeDir: directory, entry, type: `many.M${count - 1}` };
  return withPayload(`${count}-types`, source, 'field_1: 1 parent { field_2: "a" }');
}

const casesIn = (directory) => [
  ...PAYLOADS.filter(({ name }) => name === "otlp-traces" || name === "k8s-pod"),
  withPayload(
    "compute",
    {
      includeDir: GOOGLE_DIR,
      entry: "google/cloud/compute/v1/compute.proto",
      type: "google.cloud.compute.v1.Instance",
    },
    'id: 7 name: "web" disks { boot: true disk_size_gb: 10 } labels { key: "tier" value: "front" }',
  ),
  synthetic(directory, 1000),
  synthetic(directory, 10000),
];

function runOnce(library, { includeDir, entry, type }, payload, nodeFlags = []) {
  const start = performance.now();
  // With no environment, so that settings such as NODE_OPTIONS add nothing to the start of Node.
  const output = execFileSync(process.execPath, [...nodeFlags, CHILD, library, includeDir, entry, type, payload], {
    env: {},
  });
  return { process: performance.now() - start, ...JSON.parse(output) };
}

function measure(directory, source, runs) {
  const payload = join(directory, "payload.bin");
  writeFileSync(payload, source.bytes);
  const rounds = Array.from({ length: runs }, () => LIBRARIES.map((name) => runOnce(name, source, payload)));
  const heap = LIBRARIES.map((name) => runOnce(name, source, payload, ["--expose-gc"]).heap);
  const times = (key) => LIBRARIES.map((_, index) => median(rounds.map((round) => round[index][key])));
  return { name: source.name, total: times("total"), process: times("process"), load: times("load"), heap };
}

/**
 * Gives `{ name, total, process, load, heap }` for the named cases, or for all. Each figure is a pair, wiretable's and
 * then protobufjs's: milliseconds, and for `heap` bytes.
 */
export const measureStartup = (runs, names = []) =>
  withFiles({}, (directory) =>
    casesIn(directory)
      .filter(({ name }) => names.length === 0 || names.includes(name))
      .map((source) => measure(directory, source, runs)),
  );
