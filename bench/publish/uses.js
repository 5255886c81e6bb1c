/** The tables of uses beyond one call on one message: batches, threads, FlatBuffers' reading, cold starts and cliffs. */
import { CLIFF_NAMES, cliffsTable } from "../cliffs/measure.js";
import { formatSpeed, formatTime, table } from "../report.js";
import { LEAVES } from "../rivals/picks.js";
import { THREAD_CASES } from "../threads/measure.js";
import { code, count, mean } from "./cells.js";
import { lossRows, lossTable } from "./losses.js";
import { BASELINE, rowsOf, speedsOf } from "./results.js";

const DELIMITED = [
  ["decodeAllDelimited", "delimited-all", "decode-all", "wiretable"],
  ["encodeAllDelimited", "delimited-all", "encode-all", "wiretable"],
  ["decodeDelimitedBatches", "delimited-stream", "decode-stream", "batches"],
  ["decodeDelimited", "delimited-stream", "decode-stream", "wiretable"],
];

export function delimited(results) {
  const cases = DELIMITED.map(([name, section, ...rest]) => [code(name), [rowsOf(results, section), ...rest]]);
  const means = cases.map(([name, query]) => [name, speedsOf(...query).length, mean(...query)]);
  const lost = cases.flatMap(([name, query]) => lossRows([name], speedsOf(...query)));
  return `${table(["Function", "Payloads", "Speed"], means)}\n\n${lossTable(["Slower than protobufjs"], lost)}`;
}

export function threads(results) {
  const rows = rowsOf(results, "threads").map((row) => [
    code(row.payload),
    ...THREAD_CASES.map(
      ({ name }) => `${count(1e9 / row.jobs[name].default.nanoseconds)} (${mean([row], name, "default")})`,
    ),
  ]);
  return table(["Payload", ...THREAD_CASES.map(({ name }) => name[0].toUpperCase() + name.slice(1))], rows);
}

export function flatbuffers(results) {
  const rows = rowsOf(results, "flatbuffers").flatMap((row) =>
    [
      ["every field", "read", "default"],
      [code(LEAVES[row.payload]), "read-one", "pick-leaf"],
    ].map(([fields, job, ours]) => [
      ...[code(row.payload), fields],
      ...[BASELINE, "flatbuffers", ours].map((rival) => formatTime(row.jobs[job][rival].nanoseconds)),
      mean([row], job, ours, "flatbuffers"),
    ]),
  );
  return table(["Payload", "Reading", BASELINE, "FlatBuffers", "wiretable", "Relative to FlatBuffers"], rows);
}

export function startup(results) {
  const rows = rowsOf(results, "startup").map(({ name, total: [ours, theirs] }) => [
    ...[code(name), formatTime(theirs * 1e6), formatTime(ours * 1e6)],
    formatSpeed(theirs / ours),
  ]);
  return table(["Schema", BASELINE, "wiretable", "Speed"], rows);
}

export const cliffs = (results) => cliffsTable(rowsOf(results, ...CLIFF_NAMES.map((name) => `cliff-${name}`)));
