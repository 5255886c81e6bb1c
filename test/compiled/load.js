/** Compiles a schema and loads the module, within this process and on the sources. */
import assert from "node:assert/strict";
import { compileFunction } from "node:vm";
import { moduleSource } from "@wiretable/codegen";
import { nameTypes } from "@wiretable/codegen/declarations/names";
import * as entry from "wiretable/compiled";

export const sourceOf = (schema, options = {}) => moduleSource(schema, options, "commonjs");

/** Gives the exports of a CommonJS module. */
export function load(source) {
  const exports = {};
  compileFunction(source, ["require", "exports"])(() => entry, exports);
  return exports;
}

export function compileType(schema, fullName, options) {
  return load(sourceOf(schema, options))[nameTypes(schema).get(schema.message(fullName).descriptor)];
}

/** Gives how often `action` generates code. On Node that would hide any code that a module lacks. */
export function evaluationsIn(action) {
  const original = globalThis.Function;
  let count = 0;
  globalThis.Function = new Proxy(original, {
    construct(target, parts) {
      count++;
      return new target(...parts);
    },
  });
  try {
    action();
  } finally {
    globalThis.Function = original;
  }
  return count;
}

/** A compiled type on one of `TIERS`. Throws if it is on another. */
export function compiledOn(tier, compiled, options) {
  const type = entry.withOptions(compiled, { ...options, ...tier.options });
  const { name, specialized } = type.engine;
  assert.deepEqual({ name, specialized }, tier.engine, `${type.descriptor.fullName} is not on the ${tier.name} tier`);
  return type;
}
