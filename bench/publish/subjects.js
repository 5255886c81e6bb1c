/** The tables of bench/subjects. */
import { formatSpeed, formatTime, table } from "../report.js";
import { EDITS } from "../subjects/edits.js";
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

export const json = (results) => spreadTable("Function", spreads(results, "json", "wiretable", "protobuf-es"));

export function transcode(results) {
  const against = (baseline) => spreads(results, "transcode", "transcode", baseline, (job) => `${baseline}, ${job}`);
  return spreadTable("The transcoder, relative to", against("protobufjs"), against("two steps"));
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

export function edit(results) {
  const rows = rowsOf(results, "edit");
  const speeds = (some) => ["keep", "whole"].map((rival) => mean(some, "edit", rival));
  const cellsOf = (row) => [
    code(row.payload),
    EDITS[row.payload].what,
    code(EDITS[row.payload].path),
    ...speeds([row]),
  ];
  return table(
    ["Payload", "Edit", "Picked", code('unpicked: "keep"'), "A whole type"],
    [...rows.map(cellsOf), ["Geometric mean", "", "", ...speeds(rows)]],
  );
}
