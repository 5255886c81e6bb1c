/** The speeds that the project aims at, each beside what was measured. */
import { formatSpeed } from "../report.js";
import { meanOf, rowsOf, slowestFirst, speedsOf, table } from "./results.js";

/** The label, section, rival, baseline and goals by job. `each` judges the slowest payload, and not the mean. */
const goal = (label, section, rival, against, least, each) => ({ label, section, rival, against, least, each });

const tierGoals = (prefix, suffix) => [
  goal(`specialized${suffix}`, `${prefix}-specialized`, "default", "protobufjs", { decode: 2.3, encode: 1.8 }),
  goal(`generic${suffix}`, `${prefix}-generic`, "generic", "protobufjs", { decode: 1.3, encode: 1.2 }),
  goal(`js${suffix}`, `${prefix}-js`, "js", "protobuf-es", { decode: 1.4, encode: 1.3 }),
];

const GOALS = [
  ...tierGoals("node", ""),
  ...tierGoals("together", ", all types in one process"),
  goal("compiled, in Chromium", "chromium-compiled", "compiled", "protobufjs", { decode: 1.6 }),
  goal("generic, in Chromium", "chromium-generic", "generic", "protobufjs", { decode: 1.1, encode: 1.1 }),
  goal("specialized, each payload", "node-specialized", "default", "protobufjs", { decode: 0.9, encode: 0.8 }, true),
  goal("specialized, each payload", "node-specialized", "default", "json", { decode: 1, encode: 1 }, true),
  goal("`encodeInto`", "node-specialized", "default", "protobufjs", { encodeInto: 2.5 }),
  goal("`pick` of one leaf", "pick-1", "pick-1", "protobufjs", { decode: 10 }),
  goal("`pick` of two leaves", "pick-2", "pick-2", "protobufjs", { decode: 10 }),
  goal("`typedArrays`", "typed-arrays", "typed-arrays", "protobufjs", { decode: 8, encode: 4 }),
];

const verdict = (isMet) => (isMet ? "met" : "**missed**");

function judge(results, { section, rival, against, least, each }, job) {
  if (!least[job]) return ["", ""];
  const query = [rowsOf(results, section), job, rival, against];
  const [slowest] = slowestFirst(speedsOf(...query));
  if (!slowest) return [`${least[job]}×`, "not measured"];
  const speed = each ? slowest.speed : meanOf(...query);
  const where = each ? ` (\`${slowest.payload}\`)` : "";
  return [`${least[job]}×`, `${formatSpeed(speed)}${where}, ${verdict(speed >= least[job])}`];
}

function bufferGoal(results) {
  const bytes = rowsOf(results, "node-specialized").map(({ jobs }) => jobs.encodeInto.default.buffers);
  const most = Math.max(...bytes);
  const measured = bytes.length ? `${Math.ceil(most)} bytes, ${verdict(most === 0)}` : "not measured";
  return ["`encodeInto`, buffers allocated", "", "", "", "none", measured];
}

export function goalsTable(results) {
  const rows = GOALS.map((entry) => [
    entry.label,
    entry.against === "json" ? "JSON" : entry.against,
    ...judge(results, entry, "decode"),
    ...judge(results, entry, entry.least.encodeInto ? "encodeInto" : "encode"),
  ]);
  return table(
    ["Path", "Against", "Decode goal", "Measured", "Encode goal", "Measured"],
    [...rows, bufferGoal(results)],
  );
}
