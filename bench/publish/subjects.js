/** The tables of bench/subjects. */
import { formatSpeed, formatTime, table } from "../report.js";
import { code, mean } from "./cells.js";
import { rowsOf, slowestFirst, speedsOf } from "./results.js";

const jobsOf = (rows) => Object.keys(rows[0]?.jobs ?? {});

/** A row for each job: the mean, and the payloads on which `rival` does worst and best. */
function spreads(results, section, rival, baseline, labelOf = code) {
  const rows = rowsOf(results, section);
  return jobsOf(rows).map((job) => {
    const speeds = slowestFirst(speedsOf(rows, job, rival, baseline));
    const ends = [speeds[0], speeds.at(-1)].map(({ payload, speed }) => `${formatSpeed(speed)} (${code(payload)})`);
    return [labelOf(job), mean(rows, job, rival, baseline), ...ends];
  });
}

const spreadTable = (title, ...groups) => table([title, "Mean", "Worst", "Best"], groups.flat());

export const json = (results) =>
  spreadTable(
    "Function",
    spreads(results, "json", "wiretable", "protobuf-es"),
    spreads(results, "indent", "indented", "compact", (job) => `${code(job)}, indented, relative to its compact form`),
  );

export function transcode(results) {
  const rows = rowsOf(results, "transcode");
  const means = ["two steps", "two steps, no eval", "protobuf-es"].map((rival) => [
    rival,
    ...jobsOf(rows).map((job) => mean(rows, job, rival)),
  ]);
  const against = (baseline) => spreads(results, "transcode", "transcode", baseline, (job) => `${baseline}, ${job}`);
  return `${spreadTable("The transcoder, relative to", against("protobufjs"), against("two steps"))}

${table(["Other ways, relative to protobufjs", "To JSON", "From JSON"], means)}`;
}

export const grpc = (results) =>
  spreadTable(
    "Job",
    spreads(results, "grpc", "wiretable", "proto-loader", (job) => `${job}, default options`),
    spreads(results, "grpc-common", "wiretable", "proto-loader", (job) => `${job}, common options`),
  );

export function rpc(results) {
  const rows = rowsOf(results, "rpc").map((row) => [
    code(row.payload),
    formatTime(row.jobs.call.wiretable.nanoseconds),
    ...["proto-loader", "connect"].map((baseline) => mean([row], "call", "wiretable", baseline)),
  ]);
  return table(["Payload", "Time per call", "Relative to proto-loader", "Relative to Connect"], rows);
}

export const helpers = (results) => spreadTable("Function", spreads(results, "helpers", "wiretable", "protobuf-es"));

export function native(results) {
  const rows = rowsOf(results, "native");
  const cellsOf = (row) => [row.payload, ...jobsOf(rows).map((job) => mean([row], job, "native", "messages"))];
  return table(["Payload", "Decode", "Encode"], rows.map(cellsOf));
}
