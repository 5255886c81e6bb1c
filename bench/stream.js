/**
 * Length-delimited messages against protobufjs: `node bench/stream.js`. It takes the flags -p, -t, -w and --rounds of
 * run.js. Each payload is timed in a process of its own, on the built `dist/`.
 */
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { parseTiming } from "./settings.js";
import { fitsSeveral, measureStreams } from "./stream/measure.js";

const baseline = "protobufjs";

await runCommand(async () => {
  const { payloads, ...settings } = parseTiming(".");
  console.log(`${THIS_MACHINE}. A time is for one message.`);
  for (const [title, suited, jobs, rivals] of [
    ["64 KiB at once", payloads.filter(fitsSeveral), ["decode-all", "encode-all"], [baseline, "wiretable"]],
    ["A stream, in chunks of 64 KiB", payloads, ["decode-stream", "encode-each"], [baseline, "wiretable", "batches"]],
  ]) {
    if (suited.length === 0) continue;
    const rows = await measureStreams(suited, { ...settings, jobs });
    console.log(`\n${title}\n\n${formatTables(rows, { jobs, rivals, baseline })}`);
  }
});
