/**
 * What the published benchmark measures. A section is one run of `measureOnHost`. No two of our tiers share a process,
 * since they share code and so its inline caches; protobufjs is in every process, as the baseline of every ratio.
 */

const MAIN_JOBS = ["decode", "encode"];

/** Our three tiers. On Node the first is what default options give; a page has to ask for it. */
function tiers(prefix, settings) {
  const first = settings.host === "chromium" ? "specialized" : "default";
  const section = (...rivals) => ({ rivals: ["protobufjs", ...rivals], jobs: MAIN_JOBS, ...settings });
  return {
    [`${prefix}-specialized`]: section(first),
    [`${prefix}-generic`]: section("generic"),
    [`${prefix}-js`]: section("js", "protobuf-es"),
  };
}

const onNode = (rivals, jobs, more) => ({ host: "node", rivals: ["protobufjs", ...rivals], jobs, ...more });

export const SECTIONS = {
  ...tiers("node", { host: "node", allocation: MAIN_JOBS }),
  // More is asked of the default tier than of the others.
  "node-specialized": onNode(["default", "json"], [...MAIN_JOBS, "encodeInto", "round-trip", "read", "build"], {
    allocation: [...MAIN_JOBS, "encodeInto"],
  }),
  "node-compiled": onNode(["compiled"], MAIN_JOBS),
  "node-rivals": onNode(["protobufjs-static", "pbf", "msgpackr", "avsc"], MAIN_JOBS, { allocation: MAIN_JOBS }),
  "node-limits": onNode(["scan", "objects"], ["decode"]),
  "pick-1": onNode(["pick-1"], ["decode"], { only: "pick-1" }),
  "pick-2": onNode(["pick-2"], ["decode"], { only: "pick-2" }),
  "typed-arrays": onNode(["typed-arrays"], MAIN_JOBS, { only: "typed-arrays" }),
  ...tiers("together", { host: "node", together: true }),
  ...tiers("node24", { host: "node24" }),
  ...tiers("chromium", { host: "chromium" }),
  "chromium-compiled": { host: "chromium", rivals: ["protobufjs", "compiled"], jobs: MAIN_JOBS },
  "node-jobs": onNode(["protobuf-es", "pbf"], ["round-trip", "read", "build"]),
};
