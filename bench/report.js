/** Turns measurements into ratios and text. A row is `{ payload, bytes, jobs }`, where `jobs` is from `measure`. */

import { median } from "./timing.js";

const NAME_WIDTH = 24;
const SIZE_WIDTH = 7;
const CELL_WIDTH = 18;

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** How many times as fast as the baseline. Taken round by round, so that a drift in the machine's speed cancels. */
export const speedOf = (results, rival, baseline) =>
  median(results[rival].rounds.map((time, round) => results[baseline].rounds[round] / time));

export function formatTime(nanoseconds) {
  const [unit, size] = nanoseconds < 1e3 ? ["ns", 1] : nanoseconds < 1e6 ? ["µs", 1e3] : ["ms", 1e6];
  return `${Number((nanoseconds / size).toPrecision(3))} ${unit}`;
}

export const formatSpeed = (speed) => (Number.isNaN(speed) ? "–" : `${speed.toFixed(2)}×`);

/** The geometric mean of each rival's speed relative to the baseline, by job and then by rival. */
export function meansOf(rows, { jobs, rivals, baseline }) {
  const meanOf = (job, rival) => {
    const timed = rows.map((row) => row.jobs[job]).filter((results) => results[rival] && results[baseline]);
    return geometricMean(timed.map((results) => speedOf(results, rival, baseline)));
  };
  return Object.fromEntries(
    jobs.map((job) => [job, Object.fromEntries(rivals.map((rival) => [rival, meanOf(job, rival)]))]),
  );
}

function line(name, size, cells) {
  return (
    name.padEnd(NAME_WIDTH) + size.padStart(SIZE_WIDTH) + cells.map((cell) => ` ${cell}`.padStart(CELL_WIDTH)).join("")
  );
}

/** One table for each job: the time of a call, and the speed relative to the baseline. */
export function formatTables(rows, settings) {
  const { jobs, rivals, baseline } = settings;
  const means = meansOf(rows, settings);
  const cell = (results, rival) => {
    if (!results[rival]) return "–";
    const time = formatTime(results[rival].nanoseconds);
    return rival === baseline || !results[baseline]
      ? time
      : time + formatSpeed(speedOf(results, rival, baseline)).padStart(7);
  };
  const tables = jobs.map((job) => {
    const cellsOf = (row) => rivals.map((rival) => cell(row.jobs[job], rival));
    const meanCells = rivals.map((rival) => formatSpeed(means[job][rival]));
    return [
      line(job, "bytes", rivals),
      ...rows.map((row) => line(row.payload, String(row.bytes), cellsOf(row))),
      line(`geometric mean of ${rows.length}`, "", meanCells),
    ].join("\n");
  });
  return `${tables.join("\n\n")}\n\nTimes and ratios are each the median of the rounds. A ratio is speed relative to ${baseline}: higher is faster.`;
}

/** In Markdown. */
export const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
