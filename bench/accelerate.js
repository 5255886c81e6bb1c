/**
 * Whole unary calls a second of an unchanged server and client, with and without `wiretable/accelerate`, on the built
 * `dist/`: `node bench/accelerate.js [PAYLOADS]`. subjects/rpc-stack.js is the program.
 */
import { fork } from "node:child_process";
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatSpeed, speedOf, table } from "./report.js";
import { selectPayloads } from "./settings.js";
import { raceChildren } from "./subjects/echo.js";
import { mapValues } from "./timing.js";

const STACKS = ["connect", "proto-loader"];
const FLAGS = { without: [], with: ["--import", new URL("../dist/accelerate.js", import.meta.url).href] };
const TIMING = { warmup: 4000, time: 2100, rounds: 7 };

const PROGRAM = new URL("subjects/rpc-stack.js", import.meta.url);

function measure(stack, payload) {
  const children = mapValues(FLAGS, (execArgv) => fork(PROGRAM, [stack, payload], { execArgv }));
  return raceChildren(children, TIMING);
}

await runCommand(async () => {
  const rows = [];
  for (const stack of STACKS) {
    for (const { name } of selectPayloads(process.argv[2] ?? "person-full|otlp-traces")) {
      const results = await measure(stack, name);
      const rates = Object.values(results).map(({ nanoseconds }) => Math.round(1e9 / nanoseconds));
      rows.push([stack, name, ...rates, formatSpeed(speedOf(results, "with", "without"))]);
    }
  }
  console.log(`${THIS_MACHINE}\n\n${table(["Stack", "Payload", "Without", "With", "Ratio"], rows)}`);
});
