/** The tables of the payloads on Node. Each takes the results and gives Markdown. */
import { formatSpeed, formatTime, geometricMean, table } from "../report.js";
import { PICKS } from "../rivals/picks.js";
import { median } from "../timing.js";
import { both, code, count, mean } from "./cells.js";
import { BASELINE, LIBRARIES, MAIN_JOBS, rowFor, rowsOf, speedsOf } from "./results.js";

export function machine(results) {
  const distinct = (read) => [...new Set(Object.values(results).flatMap(read))];
  const timing = ({ settings: { warmup, time, rounds } }) =>
    `a warm-up of at least ${warmup} ms, then ${time} ms in ${rounds} rounds`;
  return [
    `- Hardware: ${distinct(({ hardware }) => hardware).join("; ")}`,
    `- Libraries: ${distinct(({ versions }) => versions).join(", ")}`,
    `- For each payload, job and library under [Means](#means): ${distinct(timing).join("; or ")}`,
  ].join("\n");
}

export function means(results) {
  const jobs = [...MAIN_JOBS, "read", "build", "encodeInto"];
  const rows = LIBRARIES.map(({ label, rival, sections }) => {
    const timed = rowsOf(results, ...sections);
    return [label, speedsOf(timed, "decode", rival).length, ...jobs.map((job) => mean(timed, job, rival))];
  });
  const head = ["Decode", "Encode", "Decode and read", "Build and encode", "Into a buffer"];
  const rivals = rowsOf(results, "node-rivals");
  const ours = rowsOf(results, "node-default").filter(({ payload }) =>
    rivals.some((row) => row.payload === payload && row.jobs.decode.pbf),
  );
  const [decode, encode] = both(ours, "default");
  return `${table(["Library", "Payloads", ...head], rows)}

On just the payloads that pbf is timed on, wiretable decodes at ${decode} and encodes at ${encode}.`;
}

export function payloads(results, job) {
  const others = LIBRARIES.filter(({ rival }) => rival !== BASELINE);
  const rows = rowsOf(results, "node-default").map(({ payload, bytes, jobs }) => [
    code(payload),
    count(bytes),
    formatTime(jobs[job][BASELINE].nanoseconds),
    ...others.map(({ rival, sections }) => {
      const found = rowFor(results, payload, ...sections);
      return found[0]?.faults[rival] ? "wrong" : mean(found, job, rival);
    }),
  ]);
  return table(["Payload", "Bytes", BASELINE, ...others.map(({ label }) => label.replace("wiretable, ", ""))], rows);
}

export function faults(results) {
  const found = rowsOf(results, "node-rivals").flatMap(({ payload, faults }) =>
    Object.entries(faults).map(([rival, fault]) => ({ payload, cause: `${rival} ${fault}` })),
  );
  const payloadsWith = (cause) => found.filter((entry) => entry.cause === cause).map(({ payload }) => code(payload));
  const causes = [...new Set(found.map(({ cause }) => cause))];
  return causes.map((cause) => `- Not timed, since ${cause}: ${payloadsWith(cause).join(", ")}`).join("\n");
}

export function options(results) {
  const cell = (payload, rival, job = "decode") => mean(rowFor(results, payload, rival), job, rival);
  const picks = Object.entries(PICKS).map(([payload, [first, second]]) => [
    ...[code(payload), code(first), cell(payload, "pick-1")],
    ...[code(second), cell(payload, "pick-2")],
  ]);
  const typed = rowsOf(results, "typed-arrays").map(({ payload }) => [
    code(payload),
    ...["typed-arrays", "typed-arrays-pooled"].flatMap((rival) => MAIN_JOBS.map((job) => cell(payload, rival, job))),
  ]);
  return `${table(["With `pick`", "One leaf", "Decode", "And a second", "Decode"], picks)}

${table(["With `typedArrays`", "Decode", "Encode", "Decode, pooled", "Encode, pooled"], typed)}`;
}

export function formats(results) {
  const rows = [
    ["wiretable", "default", "node-default"],
    ["JSON", "json", "node-default"],
    ["MessagePack (msgpackr)", "msgpackr", "node-rivals"],
    ["Avro (avsc)", "avsc", "node-rivals"],
  ].map(([label, rival, section]) => {
    const timed = rowsOf(results, section).filter(({ group, sizes }) => group === "workloads" && sizes[rival]);
    const size = formatSpeed(geometricMean(timed.map(({ sizes, bytes }) => sizes[rival] / bytes)));
    const bytesOf = (name) => count(timed.find(({ payload }) => payload === name)?.sizes[rival]);
    return [label, timed.length, ...both(timed, rival), size, ...["transaction", "time-series", "feed"].map(bytesOf)];
  });
  return table(["Format", "Payloads", "Decode", "Encode", "Size", "`transaction`", "`time-series`", "`feed`"], rows);
}

export function allocation(results) {
  const total = (result) => result && result.heap + result.buffers;
  const rows = LIBRARIES.map(({ label, rival, sections }) => {
    const cells = [...MAIN_JOBS, "encodeInto"].map((job) => {
      const timed = rowsOf(results, ...sections).filter(({ jobs }) => jobs[job]?.[rival]);
      const bytesOf = (name) => count(total(timed.find(({ payload }) => payload === name)?.jobs[job][rival]));
      const share = median(timed.map(({ jobs }) => total(jobs[job][rival]) / total(jobs[job][BASELINE])));
      return timed.length ? `${formatSpeed(share)} (${bytesOf("transaction")}; ${bytesOf("feed")})` : "–";
    });
    return [label, ...cells];
  });
  return table(["Library", "Decode", "Encode", "Into a buffer"], rows);
}

export const limits = (results) =>
  table(
    ["Work", "Speed"],
    [
      ["The scan alone: copy the input in, check it and index its fields", "upper-bound", "scan"],
      ["The objects alone: no parsing, and the strings and `bigint`s are at hand", "upper-bound", "objects"],
    ].map(([label, section, rival]) => [label, mean(rowsOf(results, section), "decode", rival)]),
  );
