/** The rows of sizes.js and first-message.js, in Markdown. */
import { table } from "../report.js";

const TITLES = { lean: "`lean`", wasm: '`engine: "wasm"`', connect: "protobuf-es and Connect" };

function byLibrary(corner, rows, part, format) {
  const names = Object.keys(rows[0][part]);
  const cellsOf = (row) => names.map((name) => (row[part][name] ? format(row[part][name], row[part]) : "–"));
  return table(
    [corner, ...names.map((name) => TITLES[name] ?? name)],
    rows.map((row) => [row.title, ...cellsOf(row)]),
  );
}

export const sizesTable = (rows) => byLibrary("KiB", rows, "bytes", (bytes) => (bytes / 1024).toFixed(1));

const withShare = (time, all) => `${time.toFixed(1)} (${(time / all["protobuf-es"]).toFixed(2)})`;

export const firstMessagesTable = (rows) => byLibrary("Milliseconds", rows, "total", withShare);

export const loadsTable = (rows) => byLibrary("Of that, before decoding", rows, "load", (time) => time.toFixed(1));
