/** The tables of the payloads on Node. Each takes the results and gives Markdown. */
import { formatSpeed, formatTime, geometricMean, table } from "../report.js";
import { PICKS } from "../rivals/picks.js";
import { both, code, count, mean } from "./cells.js";
import { BASELINE, LIBRARIES, MAIN_JOBS, rowFor, rowsOf, speedsOf } from "./results.js";

export function machine(results) {
  const distinct = (read) => [...new Set(Object.values(results).flatMap(read))];
  const timing = ({ settings: { warmup, time, rounds } }) =>
    `a warm-up of at least ${warmup} ms, then ${time} ms in ${rounds} rounds`;
  return [
    `- Hardware: ${distinct(({ hardware }) => hardware).join("; ")}`,
    `- Libraries: ${distinct(({ versions }) => versions).join(", ")}`,
    `- For each payload, job and library [on Node](#on-node): ${distinct(timing).join("; or ")}`,
  ].join("\n");
}

export function means(results) {
  const jobs = [...MAIN_JOBS, "read", "build", "encodeInto"];
  const rows = LIBRARIES.map(({ label, rival, sections }) => {
    const timed = rowsOf(results, ...sections);
    return [label, speedsOf(timed, "decode", rival).length, ...jobs.map((job) => mean(timed, job, rival))];
  });
  const head = ["Decode", "Encode", "Decode and read", "Build and encode", "Into a buffer"];
  return table(["Library", "Payloads", ...head], rows);
}

export function payloads(results, job) {
  // Its static code runs as protobufjs does, and has a row among the means.
  const others = LIBRARIES.filter(({ rival }) => !rival.startsWith(BASELINE));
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
    return [label, ...both(timed, rival), size];
  });
  return table(["Format", "Decode", "Encode", "Size"], rows);
}
