/** The whole benchmark: measures the built `dist/`, and rewrites the figures in the documents. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { HARDWARE, runCommand } from "./command.js";
import { HOSTS } from "./hosts/index.js";
import { writeDocuments } from "./publish/documents.js";
import { SECTIONS } from "./publish/sections.js";
import { selectPayloads, split, timingOf } from "./settings.js";

const FLAGS = {
  sections: { type: "string", short: "s", default: "." },
  payloads: { type: "string", short: "p", default: "." },
  time: { type: "string", short: "t", default: "105" },
  warmup: { type: "string", short: "w", default: "200" },
  rounds: { type: "string", default: "7" },
  results: { type: "string", default: fileURLToPath(new URL("../build/bench", import.meta.url)) },
  missing: { type: "boolean" },
  render: { type: "boolean" },
  help: { type: "boolean", short: "h" },
};

const USAGE = `Usage: node bench/publish.js [flags]

  -s, --sections LIST  Regular expressions for the sections to measure; the rest keep their saved results. Default: all
  -p, --payloads LIST  Regular expressions for the names of payloads, or "workloads" or "corpus". Default: all
  -t, --time MS        Timed for each payload, job and rival. Default: ${FLAGS.time.default}
  -w, --warmup MS      The least warm-up; more for many types, or while calls get faster. Default: ${FLAGS.warmup.default}
      --rounds N       The turns that the time is cut into. Default: ${FLAGS.rounds.default}
      --results DIR    Where each section's results are saved. Default: build/bench
      --missing        Of those sections, measure only the ones that have no saved results
      --render         Measure nothing, and write the documents from the saved results

A table is rewritten once all its sections have saved results. Sections on Node run on the Node that runs this.
A LIST is separated by commas. The sections: ${Object.keys(SECTIONS).join(", ")}`;

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function libraryVersions() {
  const [own, { devDependencies }] = ["..", "."].map((at) => readJson(new URL(`${at}/package.json`, import.meta.url)));
  const rivals = ["protobufjs", "protobufjs-cli", "@bufbuild/protobuf", "pbf", "msgpackr", "avsc", "flatbuffers"];
  const inPages = ["@connectrpc/connect-web", "@protobuf-ts/plugin", "ts-proto", "esbuild"];
  return [`wiretable ${own.version}`, ...[...rivals, ...inPages].map((name) => `${name} ${devDependencies[name]}`)];
}

function sectionsMatching(pattern) {
  const found = Object.keys(SECTIONS).filter((name) => new RegExp(pattern).test(name));
  if (found.length === 0) throw new Error(`no section matches "${pattern}"`);
  return found;
}

async function measureSection({ host, measure }, payloads, settings) {
  const start = performance.now();
  return {
    host: await HOSTS[host].version(),
    hardware: HARDWARE,
    versions: libraryVersions(),
    settings,
    rows: await measure(payloads, settings),
    seconds: (performance.now() - start) / 1000,
  };
}

async function main(flags) {
  if (flags.help) return console.log(USAGE);
  const fileOf = (name) => join(flags.results, `${name}.json`);
  const isSaved = (name) => existsSync(fileOf(name));
  const [payloads, settings] = [selectPayloads(flags.payloads), timingOf(flags)];
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);

  mkdirSync(flags.results, { recursive: true });
  const failed = [];
  for (const name of flags.render ? [] : new Set(split(flags.sections).flatMap(sectionsMatching))) {
    if (flags.missing && isSaved(name)) continue;
    // The later sections still run, so that only this one need be repeated.
    try {
      const result = await measureSection(SECTIONS[name], payloads, settings);
      writeFileSync(fileOf(name), JSON.stringify(result));
      console.log(`${name}: ${result.seconds.toFixed(1)} s`);
    } catch (error) {
      console.error(`${name}: ${error.message}`);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`the documents are not written, since these failed: ${failed.join(", ")}`);

  const saved = Object.keys(SECTIONS).filter(isSaved);
  const { written, kept } = writeDocuments(Object.fromEntries(saved.map((name) => [name, readJson(fileOf(name))])));
  console.log(`Tables written: ${written.join(", ") || "none"}`);
  if (kept.length > 0) console.log(`Left as they were, for want of a section: ${kept.join(", ")}`);
}

await runCommand(() => main(parseArgs({ options: FLAGS }).values));
