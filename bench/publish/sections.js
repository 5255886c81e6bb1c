/**
 * What the published benchmark measures. A section is `{ host, measure(payloads, settings) }`, and gives rows that are
 * saved on their own. No two of our tiers share a process, since they share code and so its inline caches; protobufjs
 * is in every process, as the baseline of every ratio.
 */
import { measureOnHost } from "../hosts/index.js";
import { measureFirstMessages, PAGE_RUNS } from "../pages/first-message.js";
import { measureSizes } from "../pages/sizes.js";
import { RIVALS } from "../rivals/index.js";
import { measureStartup } from "../startup/measure.js";
import { fitsSeveral, measureStreams } from "../stream/measure.js";
import { measureSubject } from "../subjects/index.js";
import { measureWarming, WARMING_PAYLOADS } from "../warming/measure.js";
import { BASELINE, BROWSERS, MAIN_JOBS } from "./results.js";

/** Those of bench/subjects that have a table. */
const SUBJECTS = ["json", "transcode", "rpc", "grpc", "grpc-common", "helpers", "edit"];

const STARTUP_RUNS = 5;

/** One run of `measureOnHost`, on the payloads that suit the first of `rivals`. */
function racing(host, rivals, jobs = MAIN_JOBS, more = {}) {
  const suits = RIVALS[rivals[0]].suits ?? (() => true);
  const run = { host, rivals: [BASELINE, ...rivals], jobs, ...more };
  return { host, measure: (payloads, settings) => measureOnHost(payloads.filter(suits), { ...run, ...settings }) };
}

const together = (rival) => racing("node", [rival], MAIN_JOBS, { together: true });
const onNode = (measure) => ({ host: "node", measure });
const streaming = (...jobs) =>
  onNode((payloads, settings) => measureStreams(payloads.filter(fitsSeveral), { ...settings, jobs }));

/** What a page gets without `eval`: the generic tier, or a compiled module. */
const inBrowser = (host) => [
  [`${host}-generic`, racing(host, ["generic", "json"])],
  [`${host}-compiled`, racing(host, ["compiled"])],
  [`${host}-wasm`, racing(host, ["compiled-wasm"])],
];

export const SECTIONS = {
  // More is asked of the default options than of the tiers.
  "node-default": racing("node", ["default", "json"], [...MAIN_JOBS, "encodeInto", "read", "build"]),
  "node-pooled": racing("node", ["pooled"]),
  "node-one-pass": racing("node", ["one-pass"]),
  "node-generic": racing("node", ["generic"]),
  "node-js": racing("node", ["js", "protobuf-es"]),
  "node-rivals": racing("node", ["protobufjs-static", "pbf", "msgpackr", "avsc"]),
  "node-jobs": racing("node", ["protobuf-es", "pbf"], ["read", "build"]),
  "pick-1": racing("node", ["pick-1"], ["decode"]),
  "pick-2": racing("node", ["pick-2"], ["decode"]),
  "typed-arrays": racing("node", ["typed-arrays"]),
  "typed-arrays-pooled": racing("node", ["typed-arrays-pooled"]),
  "together-default": together("default"),
  "together-generic": together("generic"),
  "module-compiled": racing("node", ["compiled"]),
  "module-compact": racing("node", ["compact"]),
  "pages-sizes": onNode(measureSizes),
  "pages-first-message": { host: "chromium", measure: () => measureFirstMessages(PAGE_RUNS) },
  ...Object.fromEntries(Object.keys(BROWSERS).flatMap(inBrowser)),
  "delimited-all": streaming("decode-all", "encode-all"),
  "delimited-stream": streaming("decode-stream"),
  ...Object.fromEntries(SUBJECTS.map((name) => [name, onNode((payloads) => measureSubject(name, payloads))])),
  warming: onNode((payloads) => measureWarming(payloads.filter(({ name }) => WARMING_PAYLOADS.includes(name)))),
  startup: onNode(() => measureStartup(STARTUP_RUNS)),
};
