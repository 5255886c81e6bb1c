/** The payloads that the tests and the benchmark share: the project's workloads, and a corpus from other projects. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const WORKLOADS = fileURLToPath(new URL("../../bench/workloads", import.meta.url));

/** The corpus is under other licences, so it lives beside the repository and is read in place. */
export const CORPUS = fileURLToPath(new URL("../../../shared/corpus", import.meta.url));

export const HAS_CORPUS = existsSync(CORPUS);

/** What to tell the reader when `HAS_CORPUS` is false. */
export const CORPUS_SKIPPED = "the corpus is skipped: ../shared/corpus is absent";

// A plain clone has no `../shared`. Where there is one, a run without the corpus would pass for a whole one.
if (!HAS_CORPUS && existsSync(dirname(CORPUS))) throw new Error(`the corpus must be at ${CORPUS}`);

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function workloads() {
  return Object.entries(readJson(join(WORKLOADS, "index.json"))).map(([name, type]) => ({
    name,
    group: "workloads",
    bytes: readFileSync(join(WORKLOADS, `${name}.bin`)),
    type,
    entry: "workloads.proto",
    includeDir: WORKLOADS,
  }));
}

function corpus() {
  const names = readdirSync(CORPUS).filter((name) => existsSync(join(CORPUS, name, "case.json")));
  return names.sort().map((name) => {
    const includeDir = join(CORPUS, name);
    const { type, entry } = readJson(join(includeDir, "case.json"));
    return { name, group: "corpus", bytes: readFileSync(join(includeDir, "payload.bin")), type, entry, includeDir };
  });
}

/**
 * Each is `{ name, group, bytes, type, entry, includeDir }`. `bytes` is a `Buffer`. `entry` is an import path: under
 * `includeDir`, or one of the `google/protobuf` files.
 */
export const PAYLOADS = [...workloads(), ...(HAS_CORPUS ? corpus() : [])];
