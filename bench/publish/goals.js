/** The speeds that the project aims at, each beside what was measured. */
import { formatSpeed, geometricMean, table } from "../report.js";
import { code } from "./cells.js";
import { BASELINE, MAIN_JOBS, rowsOf, slowestFirst, speedsOf } from "./results.js";

/** `least` has the goals for the two `jobs`. `each` judges the slowest payload, and not the mean. */
function goal(label, section, rival, least, { against = BASELINE, jobs = MAIN_JOBS, each } = {}) {
  const speeds = (results, index) => speedsOf(rowsOf(results, section), jobs[index], rival, against);
  return { label, against, least, each, speeds };
}

const coldStarts = (results) =>
  rowsOf(results, "startup").map(({ name, total: [ours, theirs] }) => ({ payload: name, speed: theirs / ours }));

const GOALS = [
  goal("Default options", "node-default", "default", [2.5, 2.1]),
  goal("Default options, each payload", "node-default", "default", [1.1, 0.7], { each: true }),
  goal('`buffers: "pooled"`', "node-pooled", "pooled", [2.6, 2.6]),
  goal('`buffers: "pooled"`, each payload', "node-pooled", "pooled", [1.1, 1.1], { each: true }),
  goal("one-pass", "node-one-pass", "one-pass", [2, 1.8]),
  goal("generic", "node-generic", "generic", [1.5, 1.3]),
  goal("generic, all types in one process", "together-generic", "generic", [1.3, 1.4]),
  goal("js", "node-js", "js", [1.5, 1.7], { against: "protobuf-es" }),
  goal("64 KiB of delimited messages", "delimited-all", "wiretable", [2.6, 2.4], {
    jobs: ["decode-all", "encode-all"],
  }),
  goal("`typedArrays`, pooled", "typed-arrays-pooled", "typed-arrays-pooled", [6, 4]),
  goal("Compiled, in Firefox", "firefox-compiled", "compiled", [2.4, 1.5]),
  goal("Compiled, in WebKit", "webkit-compiled", "compiled", [2.4, 1.5]),
  { label: "Cold start, each schema", against: BASELINE, least: [1.5], each: true, speeds: coldStarts },
];

function judge(results, { least, each, speeds }, index) {
  if (!least[index]) return ["", ""];
  const measured = slowestFirst(speeds(results, index));
  if (measured.length === 0) return [`${least[index]}×`, "not measured"];
  const speed = each ? measured[0].speed : geometricMean(measured.map(({ speed }) => speed));
  const where = each ? ` (${code(measured[0].payload)})` : "";
  return [`${least[index]}×`, `${formatSpeed(speed)}${where}, ${speed >= least[index] ? "met" : "**missed**"}`];
}

export const goals = (results) =>
  table(
    ["Case", "Against", "Decode goal", "Measured", "Encode goal", "Measured"],
    GOALS.map((entry) => [entry.label, entry.against, ...judge(results, entry, 0), ...judge(results, entry, 1)]),
  );
