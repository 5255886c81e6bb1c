/** Prints one comparison of subjects/, on the built `dist/`: `node bench/compare.js SUBJECT [PAYLOADS]`. */
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { selectPayloads } from "./settings.js";
import { measureSubject, SUBJECTS } from "./subjects/index.js";

await runCommand(async () => {
  const [subject, pattern = "."] = process.argv.slice(2);
  if (!Object.hasOwn(SUBJECTS, subject)) throw new Error(`name a subject: ${Object.keys(SUBJECTS).join(", ")}`);
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  const rows = await measureSubject(subject, selectPayloads(pattern));
  if (rows.length === 0) throw new Error(`${subject} uses no payload that matches "${pattern}"`);
  const jobs = Object.keys(rows[0].jobs);
  const rivals = Object.keys(rows[0].jobs[jobs[0]]);
  console.log(`${THIS_MACHINE}\n\n${formatTables(rows, { jobs, rivals, baseline: rivals[0] })}`);
});
