/** The cases in which another library is the faster. */
import { formatSpeed, table } from "../report.js";
import { code } from "./cells.js";
import { BASELINE, BROWSERS, LIBRARIES, MAIN_JOBS, rowsOf, slowestFirst, speedsAgainst, speedsOf } from "./results.js";

const TITLES = { encodeInto: "into a buffer", read: "decode and read", build: "build and encode" };

const lostOf = (speeds) => slowestFirst(speeds.filter(({ speed }) => speed < 1));

/** A row that names the payloads that are lost, or no row. */
export function lossRows(labels, speeds) {
  const list = lostOf(speeds).map(({ payload, speed }) => `${code(payload)} ${formatSpeed(speed)}`);
  return list.length ? [[...labels, list.join(", ")]] : [];
}

export const lossTable = (head, rows) =>
  rows.length ? table([...head, "Payloads"], rows) : "No measured case is lost.";

const share = (speeds) => (speeds.length ? `${lostOf(speeds).length} of ${speeds.length}` : "–");

export function losses(results) {
  const [ours, ...others] = LIBRARIES;
  const rows = [...MAIN_JOBS, ...Object.keys(TITLES)].flatMap((job) =>
    others
      .filter(({ isOurs }) => !isOurs)
      .flatMap((theirs) => lossRows([TITLES[job] ?? job, theirs.label], speedsAgainst(results, job, ours, theirs))),
  );
  const tiers = others
    .filter(({ isOurs }) => isOurs)
    .map(({ label, rival, sections }) => [
      label,
      ...MAIN_JOBS.map((job) => share(speedsOf(rowsOf(results, ...sections), job, rival))),
    ]);
  return `${lossTable(["Job", "Faster library"], rows)}

${table(["Payloads on which protobufjs is faster", "Decode", "Encode"], tiers)}`;
}

export function browserLosses(results) {
  const rows = Object.entries(BROWSERS).flatMap(([host, title]) =>
    ["compiled", "generic"].map((tier) => {
      const ours = { rival: tier, sections: [`${host}-${tier}`] };
      const against = (rival) =>
        MAIN_JOBS.map((job) => share(speedsAgainst(results, job, ours, { rival, sections: [`${host}-generic`] })));
      return [`${title}, ${tier}`, ...against(BASELINE), ...against("json")];
    }),
  );
  const head = [
    "protobufjs decodes faster",
    "protobufjs encodes faster",
    "`JSON.parse` is faster",
    "`JSON.stringify` is faster",
  ];
  return table(["Payloads on which", ...head], rows);
}
