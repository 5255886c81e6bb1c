/** The benchmark: each payload in a process of its own, with the rivals taking turns. It times the built `dist/`. */
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { HARDWARE, runCommand } from "./command.js";
import { HOSTS, measureOnHost } from "./hosts/index.js";
import { formatTables, meansOf } from "./report.js";
import { parseSettings, USAGE } from "./settings.js";

async function main({ payloads, json, help, ...settings }) {
  if (help) return console.log(USAGE);
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);

  // First, so that a missing host is reported before any work is done.
  const machine = `${await HOSTS[settings.host].version()}, ${HARDWARE}`;
  const rows = await measureOnHost(payloads, settings);
  for (const { payload, faults } of rows) {
    for (const [rival, fault] of Object.entries(faults)) console.error(`Not timed: ${rival} on ${payload} ${fault}`);
  }

  if (json) console.log(JSON.stringify({ machine, settings, means: meansOf(rows, settings), rows }, null, 2));
  else console.log(`${machine}\n\n${formatTables(rows, settings)}`);
}

await runCommand(() => main(parseSettings(process.argv.slice(2))));
