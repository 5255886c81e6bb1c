/** The tiers, and the default options, which mix them. Every test of encoding or decoding runs on each, and asserts which it is on. */
import assert from "node:assert/strict";

/** `options` ask for the tier; `engine` is what a type on that tier reports. */
export const TIERS = [
  { name: "specialized", options: { engine: "wasm" }, engine: { name: "wasm", specialized: true } },
  { name: "generic", options: { engine: "wasm", specialize: false }, engine: { name: "wasm", specialized: false } },
  { name: "js", options: { engine: "js", specialize: false }, engine: { name: "js", specialized: false } },
  { name: "one-pass", options: { engine: "js" }, engine: { name: "js", specialized: true } },
  { name: "default", options: {}, engine: { name: "wasm", specialized: true } },
];

/** Those that send every message to the kernel, however small. */
export const KERNEL_TIERS = TIERS.filter(({ options }) => options.engine === "wasm");

/** A message type on one tier. Throws if it is on another, since a silent fallback passes every test of values. */
export function typeOn(tier, schema, fullName, options) {
  const type = schema.message(fullName, { ...options, ...tier.options });
  const { name, specialized } = type.engine;
  assert.deepEqual({ name, specialized }, tier.engine, `${fullName} is not on the ${tier.name} tier`);
  return type;
}
