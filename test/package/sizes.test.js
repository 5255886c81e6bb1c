/** What a page pays for a compiled module: a module for each file, esbuild's minifier, and gzip. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { CORPUS_SKIPPED, PAYLOADS } from "../support/payloads.js";
import { bundle, codeIn } from "./bundle.js";
import { compileWith } from "./compile.js";
import { folderWith, ROOT } from "./project.js";

const WORKLOADS = join(ROOT, "bench/workloads");

const TICK = { name: "Tick", entry: "tracker/v1/tick.proto", includeDir: WORKLOADS };
const TRACKER = { name: "Tracker", entry: "tracker/v1/tracker.proto", includeDir: WORKLOADS };
const TRANSACTION = { name: "Transaction", entry: "workloads.proto", includeDir: WORKLOADS };
const POD = { ...PAYLOADS.find(({ name }) => name === "k8s-pod"), name: "Pod" };

const JSON_HELPERS = 'export { fromJsonString, toJsonString } from "wiretable/json";';

/** In KiB. */
const LIMITS = [
  { page: "Tick", limit: 16, ...TICK },
  { page: "Tracker", limit: 22, ...TRACKER },
  { page: "Tracker, with JSON", limit: 35, ...TRACKER, more: JSON_HELPERS },
  { page: "Pod", limit: 32.5, ...POD },
  { page: "Transaction, lean", limit: 16.5, ...TRANSACTION, flags: ["--lean"] },
  { page: "Tick, with the kernel", limit: 29, ...TICK, flags: ["--engine", "wasm"] },
  { page: "Pod, with the kernel", limit: 60.5, ...POD, flags: ["--engine", "wasm"] },
];

test.for(LIMITS)("$page: at most $limit KiB", async (row, { annotate, expect, skip }) => {
  const { name, entry, includeDir, limit, more = "", flags = [] } = row;
  if (!entry) skip(CORPUS_SKIPPED);
  const folder = folderWith({});
  await compileWith(folder, "-I", includeDir, entry, "--out-dir", "gen", ...flags);
  writeFileSync(
    join(folder, "page.js"),
    `export { ${name} } from "./gen/${entry.replace(".proto", "_pb.js")}"; ${more}`,
  );
  const size = gzipSync(codeIn(await bundle("esbuild", folder, ["page.js"])), { level: 9 }).length / 1024;
  await annotate(`${size.toFixed(2)} KiB`);
  expect(size).toBeLessThanOrEqual(limit);
});
