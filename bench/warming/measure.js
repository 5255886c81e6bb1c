/** The time that a type's first calls take in a new process, in which the schema is loaded but nothing has been decoded. */
import { callInChild } from "../child.js";
import { prepare } from "../prepare.js";
import { formatSpeed, formatTime, table } from "../report.js";
import { RIVALS } from "../rivals/index.js";
import { median } from "../timing.js";

export const WARMING_PAYLOADS = ["small", "transaction", "otlp-traces", "k8s-pod"];

const CALLS = [1, 100, 10_000];
const NAMES = ["default", "protobufjs"];
const RUNS = 5;

/** Runs in a process of its own. Gives the milliseconds from the start to each of `CALLS`. */
export async function timeFirstCalls(rival, payload) {
  const { decode } = await RIVALS[rival].load(payload, payload.entries[rival].source);
  const start = performance.now();
  let done = 0;
  return CALLS.map((calls) => {
    for (; done < calls; done++) globalThis.result = decode(payload.bytes);
    return performance.now() - start;
  });
}

/** Gives for each payload the median `times` of each rival. */
export async function measureWarming(payloads) {
  const rows = [];
  for (const payload of payloads) {
    const prepared = await prepare(payload, NAMES);
    const runs = NAMES.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, rival] of NAMES.entries()) {
        const call = { url: import.meta.url, name: "timeFirstCalls", args: [rival, prepared] };
        runs[index].push(await callInChild(`${rival} on ${payload.name}`, call));
      }
    }
    const times = runs.map((all) => CALLS.map((_, at) => median(all.map((run) => run[at]))));
    rows.push({ payload: payload.name, times });
  }
  return rows;
}

export function warmingTable(rows) {
  const head = CALLS.map((calls) => (calls === 1 ? "The first decode" : `The first ${calls.toLocaleString("en-US")}`));
  const cellsOf = ({ payload, times: [ours, theirs] }) => [
    `\`${payload}\``,
    ...ours.map((time, at) => `${formatTime(time * 1e6)} (${formatSpeed(theirs[at] / time)})`),
  ];
  return table(["Payload", ...head], rows.map(cellsOf));
}
