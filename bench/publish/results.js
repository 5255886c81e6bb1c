/** Questions to the saved results, which are `{ [section]: { rows, host, hardware, versions, settings } }`. */
import { geometricMean, speedOf } from "../report.js";

export const BASELINE = "protobufjs";

export const MAIN_JOBS = ["decode", "encode"];

/** The name that a reader sees, by host. */
export const BROWSERS = { chromium: "Chromium", firefox: "Firefox", webkit: "WebKit" };

/** The name that a reader sees, the rival, and the sections on Node that time it. */
export const LIBRARIES = [
  { label: "wiretable", rival: "default", sections: ["node-default"], isOurs: true },
  { label: "wiretable, pooled", rival: "pooled", sections: ["node-pooled"], isOurs: true },
  { label: "wiretable, no WebAssembly", rival: "one-pass", sections: ["node-one-pass"], isOurs: true },
  { label: "wiretable, no eval", rival: "generic", sections: ["node-generic"], isOurs: true },
  { label: "wiretable, neither", rival: "js", sections: ["node-js"], isOurs: true },
  { label: "protobufjs", rival: BASELINE, sections: ["node-default"] },
  { label: "protobufjs, static", rival: "protobufjs-static", sections: ["node-rivals"] },
  { label: "pbf", rival: "pbf", sections: ["node-rivals", "node-jobs"] },
  { label: "protobuf-es", rival: "protobuf-es", sections: ["node-js", "node-jobs"] },
  { label: "JSON", rival: "json", sections: ["node-default"] },
];

export const rowsOf = (results, ...sections) => sections.flatMap((section) => results[section]?.rows ?? []);

/** `{ payload, speed }` for each row in which both were timed. */
export const speedsOf = (rows, job, rival, baseline = BASELINE) =>
  rows
    .filter(({ jobs }) => jobs[job]?.[rival] && jobs[job][baseline])
    .map(({ payload, jobs }) => ({ payload, speed: speedOf(jobs[job], rival, baseline) }));

/** NaN if nothing was timed. */
export const meanOf = (...query) => geometricMean(speedsOf(...query).map(({ speed }) => speed));

export const slowestFirst = (speeds) => speeds.toSorted((a, b) => a.speed - b.speed);

export const rowFor = (results, payload, ...sections) =>
  rowsOf(results, ...sections).filter((row) => row.payload === payload);

/**
 * `{ payload, speed }` of one of our rivals relative to another library. Each is `{ rival, sections }`. If they were
 * timed in different processes, the ratio is that of their ratios to the baseline.
 */
export function speedsAgainst(results, job, ours, theirs) {
  const beside = speedsOf(rowsOf(results, ...ours.sections), job, ours.rival, theirs.rival);
  if (beside.length > 0) return beside;
  return speedsOf(rowsOf(results, ...theirs.sections), job, theirs.rival)
    .map(({ payload, speed }) => ({
      payload,
      speed: meanOf(rowFor(results, payload, ...ours.sections), job, ours.rival) / speed,
    }))
    .filter(({ speed }) => !Number.isNaN(speed));
}
