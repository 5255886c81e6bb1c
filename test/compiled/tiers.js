/** All that a generated type can run on. The engines of a run-time schema work from its outline. */
import { withOptions } from "wiretable/compiled";
import { assertOn, warmed } from "../support/tier-list.js";
import { keptCompact } from "./load.js";

/** After so many, a generated type on Node leaves its compact code. */
export const WARMING_CALLS = 256;

const [KERNEL, OWN_CODE] = ["wasm", "js"].map((name) => ({ name, specialized: true }));

const warm = (type) => warmed(type, WARMING_CALLS);
const unspecialized = (engine) => (type) => withOptions(type, { engine, specialize: false });

/** `options` are for the module, and `prepare` is for its type. Only those that say so may generate code. */
export const MODULE_TIERS = [
  { name: "compact", options: {}, prepare: keptCompact, engine: OWN_CODE },
  { name: 'engine "wasm"', options: { engine: "wasm" }, prepare: (type) => type, engine: KERNEL },
  { name: "warm", options: {}, prepare: warm, engine: KERNEL, evaluates: true },
  { name: 'engine "js", warm', options: { engine: "js" }, prepare: warm, engine: OWN_CODE, evaluates: true },
  { name: "generic", options: {}, prepare: unspecialized("wasm"), engine: { name: "wasm", specialized: false } },
  { name: "reference", options: {}, prepare: unspecialized("js"), engine: { name: "js", specialized: false } },
];

/** `compiled` is from a module with `tier.options`, and `limits` go over its own. Throws if it is on another tier. */
export function compiledOn(tier, compiled, limits) {
  const type = tier.prepare(limits ? withOptions(compiled, limits) : compiled);
  assertOn(tier, type.engine, type.typeName);
  return type;
}
