/**
 * Measures the memory of the built `dist/` on each tier, and fails if a figure is past its bound.
 *
 * Usage: node bench/memory.js [PATTERN], where PATTERN is a regular expression for the names of the checks
 */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { RUN_TIME_TIERS as TIERS } from "../test/support/built-tiers.js";
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { CHECKS } from "./memory-checks.js";

const { values, positionals } = parseArgs({ options: { child: { type: "string" } }, allowPositionals: true });

function cellFor(name, tier) {
  const { heap = 2048, bound } = CHECKS[name];
  // V8 lets go of cached sources after some major collections, but forced ones do not count. They would pass for a leak.
  const args = [
    "--expose-gc",
    "--no-compilation-cache",
    `--max-old-space-size=${heap}`,
    fileURLToPath(import.meta.url),
    "--child",
    tier.name,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...args, name], { encoding: "utf8" });
  const figure = Number.parseFloat(stdout);
  const shown = figure.toFixed(figure < 10 ? 2 : 0);
  if (status === 0 && figure <= bound) return shown;
  process.exitCode = 1;
  return status === 0 ? `${shown} (PAST ${bound})` : `FAILED: ${stderr.match(/^(FATAL|\w*Error).*/m)?.[0] ?? stderr}`;
}

function printTable(pattern) {
  const names = Object.keys(CHECKS).filter((name) => pattern.test(name));
  if (!names.length) throw new Error(`no check matches ${pattern}`);
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
  printRow(["Check", "Unit", ...TIERS.map(({ name }) => name)]);
  printRow(["---", "---", ...TIERS.map(() => "--:")]);
  for (const name of names) printRow([name, CHECKS[name].unit, ...TIERS.map((tier) => cellFor(name, tier))]);
}

if (values.child) console.log(await CHECKS[positionals[0]].run(TIERS.find(({ name }) => name === values.child)));
else printTable(new RegExp(positionals[0] ?? ""));
