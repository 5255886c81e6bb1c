/** What a page pays, beside other libraries: `node bench/pages.js [--runs N] [--sizes]`, on the built `dist/`. */
import { parseArgs } from "node:util";
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { HARDWARE, runCommand } from "./command.js";
import { HOSTS } from "./hosts/index.js";
import { measureFirstMessages, PAGE_RUNS } from "./pages/first-message.js";
import { measureSizes } from "./pages/sizes.js";
import { firstMessagesTable, loadsTable, sizesTable } from "./pages/tables.js";
import { positiveInteger } from "./settings.js";

const FLAGS = { runs: { type: "string", default: String(PAGE_RUNS) }, sizes: { type: "boolean" } };

async function main(flags) {
  const runs = positiveInteger("runs", flags.runs);
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  console.log(`Bundles, minified and gzipped\n\n${sizesTable(measureSizes())}`);
  if (flags.sizes) return;

  console.log(`\nTo the first decoded message, and over protobuf-es's time: the median of ${runs} new pages`);
  console.log(`${await HOSTS.chromium.version()}, ${HARDWARE}\n`);
  const rows = await measureFirstMessages(runs);
  console.log(`${firstMessagesTable(rows)}\n\n${loadsTable(rows)}`);
}

await runCommand(() => main(parseArgs({ options: FLAGS }).values));
