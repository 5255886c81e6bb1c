/**
 * What is timed. Each is imported only when it is asked for.
 *
 * `load(payload, source)` gives a codec; `source` is from sources.js, or else protoc's descriptor set. `suits(payload)`
 * limits a rival to some payloads. With `mayFail`, a wrong result is reported and does not end the run. A compiled
 * module has `engineInBundle`: the engine that it stays on in a bundle that has no `eval`.
 *
 * A codec has `decode(bytes)` and, unless it only decodes, `encode(message)`; they work detached. It may have:
 * - `encodeInto(message, target)`, and `create(value)` if `encode` takes no plain object
 * - `placeOf(field)`, if a field is not under its lowerCamelCase name
 * - `compileReader(outline)`, if its fields are not properties
 * - `holdsLeaf`, if it only decodes but gives the field that the job `read-one` reads
 * - `dropsUnknownFields`, and `omittedLines`: the lines of protoc's text that it does not write back
 * - for another format, the `data` that it holds and its own `input`
 */
import { LEAVES, PICKS } from "./picks.js";

const from = (importer, ...extra) => ({
  load: async (payload, source) => (await importer()).load(payload, source, ...extra),
});
const wiretable = (options) => ({ ...from(() => import("./wiretable.js"), options), options });
const compiled = (engineInBundle) => ({ ...from(() => import("./compiled.js")), engineInBundle });
const isNumeric = ({ name }) => ["time-series", "packed"].includes(name);
const picking = (pathsOf) => from(() => import("./pick.js"), pathsOf);
const hasPicks = ({ name }) => name in PICKS;
const hasLeaf = ({ name }) => name in LEAVES;
const isWorkload = ({ group }) => group === "workloads";

export const RIVALS = {
  protobufjs: from(() => import("./protobufjs.js")),
  default: wiretable({}),
  specialized: wiretable({ engine: "wasm", specialize: true }),
  // Compact code in a page. On Node it warms to the kernel, unless it is held cold, as `compact` is.
  compiled: compiled("js"),
  compact: { ...compiled("js"), isHeldCold: true },
  "compiled-wasm": compiled("wasm"),
  generic: wiretable({ engine: "wasm", specialize: false }),
  "one-pass": wiretable({ engine: "js", specialize: true }),
  js: wiretable({ engine: "js", specialize: false }),
  pooled: wiretable({ buffers: "pooled" }),
  "protobuf-es": from(() => import("./protobuf-es.js")),
  "protobufjs-static": from(() => import("./protobufjs-static.js")),
  pbf: { ...from(() => import("./pbf.js")), mayFail: true },
  json: from(() => import("./json.js")),
  msgpackr: { ...from(() => import("./msgpackr.js")), mayFail: true, suits: isWorkload },
  avsc: { ...from(() => import("./avsc.js")), mayFail: true, suits: isWorkload },
  flatbuffers: { ...from(() => import("./flatbuffers.js")), suits: hasLeaf },
  "pick-leaf": { ...picking((name) => [LEAVES[name]]), suits: hasLeaf },
  "pick-1": { ...picking((name) => PICKS[name].slice(0, 1)), suits: hasPicks },
  "pick-2": { ...picking((name) => PICKS[name]), suits: hasPicks },
  "typed-arrays": { ...wiretable({ typedArrays: true }), suits: isNumeric },
  "typed-arrays-pooled": { ...wiretable({ typedArrays: true, buffers: "pooled" }), suits: isNumeric },
  scan: from(() => import("./scan.js")),
  objects: from(() => import("./objects.js")),
};
