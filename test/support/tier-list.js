/** The tiers, for any copy of the library: tiers.js has them on the sources, and built-tiers.js on `dist/`. */
import assert from "node:assert/strict";

const KERNEL = { name: "wasm", specialized: true };
const GENERIC = { name: "wasm", specialized: false };
const OWN_CODE = { name: "js", specialized: true };

/** Takes a type past the first calls, for which the default options generate no code. */
export function warmed(type, calls = 256) {
  for (let call = 0; call < calls; call++) {
    try {
      type.decode(new Uint8Array(0));
    } catch (error) {
      if (error.name !== "DecodeError") throw error;
    }
  }
  return type;
}

/**
 * `engine` is what a type on the tier reports, and `options` ask for it. Compact code has none, since only a module has it.
 * Each of the two arguments takes a schema, a full name and options: `unused` gives a run-time type that has had no call,
 * and `compiled` the type of a generated module.
 */
export function listTiers({ unused, compiled }) {
  const loaded = (schema, fullName, options) => schema.message(fullName, options);
  const warm = (...request) =>
    loaded(...request).engine.specialized ? loaded(...request) : warmed(loaded(...request));
  return [
    { name: "specialized", options: { engine: "wasm" }, engine: KERNEL, make: loaded },
    { name: "generic", options: { engine: "wasm", specialize: false }, engine: GENERIC, make: loaded },
    {
      name: "js",
      options: { engine: "js", specialize: false },
      engine: { name: "js", specialized: false },
      make: loaded,
    },
    { name: "one-pass", options: { engine: "js" }, engine: OWN_CODE, make: loaded },
    { name: "cold", options: {}, engine: GENERIC, make: unused },
    { name: "warm", options: {}, engine: KERNEL, make: warm },
    { name: "compact", engine: OWN_CODE, make: compiled },
  ];
}

/** Throws unless `engine` is that of the tier, since a silent fallback passes every test of values. */
export function assertOn(tier, { name, specialized }, what = "the type") {
  assert.deepEqual({ name, specialized }, tier.engine, `${what} is not on the ${tier.name} tier`);
}

/** A message type on one tier. Throws if it is on another. */
export function typeOn(tier, schema, fullName, options) {
  const type = tier.make(schema, fullName, { ...options, ...tier.options });
  // Compact code reads every field, so a generated type that picks leaves it.
  if (tier.options || !options?.pick) assertOn(tier, type.engine, fullName);
  return type;
}

/** Node's flags for a process that runs one tier. Where `eval` is refused, a generated type never leaves its code. */
export const flagsFor = (tier) => (tier.options ? [] : ["--disallow-code-generation-from-strings"]);
