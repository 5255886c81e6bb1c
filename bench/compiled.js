/** What a compiled module of a large schema costs: in a bundle that imports one type, and unbundled on Node. */
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli } from "../test/cli/run.js";
import { GOOGLE_DIR } from "../test/schema/google-files.js";
import { CORPUS_SKIPPED, PAYLOADS } from "../test/support/payloads.js";
import { bundle, gzippedSize, newFolder } from "./project.js";
import { median } from "./timing.js";

const RUNS = 5;

const k8s = PAYLOADS.find(({ name }) => name === "k8s-pod");
const SCHEMAS = [
  ...(k8s ? [{ ...k8s, types: ["Toleration", "Pod"] }] : []),
  { ...PAYLOADS.find(({ name }) => name === "transaction"), types: ["Transaction"] },
  { entry: "google/cloud/compute/v1/compute.proto", includeDir: GOOGLE_DIR, types: ["Tags", "Instance", "Operation"] },
];

const kib = (bytes) => `${(bytes / 1024).toFixed(1)} KiB`;

const gzippedBundle = (folder, module, name) => gzippedSize(bundle(`export { ${name} } from "./${module}";`, folder));

/** The milliseconds that a new process takes to import the module, and then for its first encode and decode. */
function startUp(cwd, name) {
  const script = `await import("wiretable/generated");
    const start = performance.now();
    const { ${name}: Type } = await import("./schema.js");
    const imported = performance.now();
    Type.decode(Type.encode({}));
    console.log(JSON.stringify([imported - start, performance.now() - imported]));`;
  writeFileSync(join(cwd, "start.js"), script);
  const runs = Array.from({ length: RUNS }, () => JSON.parse(execFileSync(process.execPath, ["start.js"], { cwd })));
  return [0, 1].map((step) => median(runs.map((run) => run[step])).toFixed(0));
}

if (!k8s) console.error(`Note: ${CORPUS_SKIPPED}.`);
for (const { entry, includeDir, types } of SCHEMAS) {
  const cwd = newFolder();
  const compile = (...flags) => cli(["compile", "-I", includeDir, "--proto", entry, ...flags], { cwd });
  compile("--out", "schema.js");
  compile("--out-dir", "files");
  compile("--out-dir", "lean", "--lean");
  const own = entry.replace(/\.proto$/, "_pb.js");
  const modules = { "--out": "schema.js", "--out-dir": `files/${own}`, "--lean": `lean/${own}` };
  const [toImport, toUse] = startUp(cwd, types[0]);
  console.log(`${entry}: ${kib(statSync(join(cwd, "schema.js")).size)}, import ${toImport} ms, first use ${toUse} ms`);
  for (const name of types) {
    const sizes = Object.entries(modules).map(([flag, path]) => `${kib(gzippedBundle(cwd, path, name))} with ${flag}`);
    console.log(`  a gzipped bundle of ${name}: ${sizes.join(", ")}`);
  }
}
