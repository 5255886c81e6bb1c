import { formatSpeed, formatTime, table } from "../report.js";
import { code, mean } from "./cells.js";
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

export function startup(results) {
  const rows = rowsOf(results, "startup").map(({ name, total: [ours, theirs] }) => [
    ...[code(name), formatTime(theirs * 1e6), formatTime(ours * 1e6)],
    formatSpeed(theirs / ours),
  ]);
  return table(["Schema", BASELINE, "wiretable", "Speed"], rows);
}
