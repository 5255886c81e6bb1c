/** Compiles a schema and loads the module, within this process and on the sources. */
import assert from "node:assert/strict";
import { posix } from "node:path";
import { compileFunction } from "node:vm";
import { fileModules, moduleSource, moduleTree, settleModule } from "@wiretable/codegen";
import { nameTypes } from "@wiretable/codegen/declarations/names";
import { transformSync } from "esbuild";
import { vi } from "vitest";
import * as entry from "wiretable/compiled";
import * as generated from "wiretable/generated";

const ENTRIES = { "wiretable/generated": generated };

export const sourceOf = (schema, options = {}) => moduleSource(schema, options, "commonjs");

/** Gives the exports of a CommonJS module. */
export function load(source) {
  const exports = {};
  compileFunction(source, ["require", "exports"])((name) => ENTRIES[name], exports);
  return exports;
}

/** The texts of `compile --out-dir`, by path. */
export function treeOf(schema, options = {}, comments = new Map()) {
  const names = schema.files.map(({ name }) => name);
  return Object.fromEntries(moduleTree(fileModules(schema, settleModule(options), comments), names, () => true));
}

/** Returns a function that imports a module of `tree` by its path. */
export function importerOf(tree) {
  const modules = new Map();
  return function importModule(path) {
    if (!modules.has(path)) {
      const module = {};
      const require = (name) => ENTRIES[name] ?? importModule(posix.join(posix.dirname(path), name));
      compileFunction(transformSync(tree[path], { format: "cjs" }).code, ["require", "module"])(require, module);
      modules.set(path, module.exports);
    }
    return modules.get(path);
  };
}

/** What `action` passes to `console.warn`. */
export function warningsIn(action) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  try {
    action();
    return warn.mock.calls.flat();
  } finally {
    warn.mockRestore();
  }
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
