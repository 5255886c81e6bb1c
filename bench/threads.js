/**
 * Throughput on one and two worker threads, against protobufjs on as many: `node bench/threads.js`. It takes the flags
 * -p, -t, -w and --rounds of run.js, and times the built `dist/`.
 */
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { parseTiming } from "./settings.js";
import { measureThreads, THREAD_CASES, THREAD_PAYLOADS, THREAD_RIVALS } from "./threads/measure.js";

await runCommand(async () => {
  const { payloads, ...settings } = parseTiming(THREAD_PAYLOADS.map((name) => `^${name}$`).join());
  const rows = await measureThreads(payloads, settings);
  const jobs = THREAD_CASES.map(({ name }) => name);
  console.log(`${THIS_MACHINE}. A time is a second divided by the calls that all threads make in it.\n`);
  console.log(formatTables(rows, { jobs, rivals: THREAD_RIVALS, baseline: "protobufjs" }));
});
