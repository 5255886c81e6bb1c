/** Compiles a schema and loads the module, within this process and on the sources. */
import { posix } from "node:path";
import { compileFunction } from "node:vm";
import { fileModules, moduleSource, moduleTree, settleModule } from "@wiretable/codegen";
import { transformSync } from "esbuild";
import { vi } from "vitest";
import * as generated from "wiretable/generated";
import * as host from "#host/specializer";

const ENTRIES = { "wiretable/generated": generated };

export const sourceOf = (schema, options = {}) => moduleSource(schema, options, "commonjs");

/** Gives the exports of a CommonJS module. */
export function load(source) {
  const exports = {};
  compileFunction(source, ["require", "exports"])((name) => ENTRIES[name], exports);
  return exports;
}

/** The texts of `compile --out-dir`, by path. */
export function treeOf(schema, options = {}, comments = new Map(), kind = "esm") {
  const names = schema.files.map(({ name }) => name);
  return Object.fromEntries(moduleTree(fileModules(schema, settleModule(options), comments), names, () => true, kind));
}

/** Returns a function that imports a module of `tree` by its path. */
export function importerOf(tree) {
  const modules = new Map();
  return function importModule(path) {
    if (!modules.has(path)) {
      const module = { exports: {} };
      const require = (name) => ENTRIES[name] ?? importModule(posix.join(posix.dirname(path), name));
      const code = path.endsWith(".cjs") ? tree[path] : transformSync(tree[path], { format: "cjs" }).code;
      modules.set(path, module);
      compileFunction(code, ["require", "module", "exports"])(require, module, module.exports);
    }
    return modules.get(path).exports;
  };
}

export const typeIn = (module, fullName) => Object.values(module).find(({ typeName }) => typeName === fullName);

/** A type of a new module, as a user on Node has it: it leaves its compact code when it has been used enough. */
export const compileType = (schema, fullName, options) => typeIn(load(sourceOf(schema, options)), fullName);

/** Keeps a generated type that has had no call on its compact code, as a browser would. */
export function keptCompact(type) {
  const warmUp = vi.spyOn(host, "warmUp").mockImplementation((compact) => compact);
  try {
    // Reading it makes the choice.
    void type.engine;
    return type;
  } finally {
    warmUp.mockRestore();
  }
}

const compactModules = new WeakMap();

/** A type that stays on compact code. Equal arguments give the same one, as with `schema.message`. */
export function compactType(schema, fullName, options) {
  if (!compactModules.has(schema)) compactModules.set(schema, new Map());
  const [modules, key] = [compactModules.get(schema), JSON.stringify(options)];
  if (!modules.has(key)) modules.set(key, load(sourceOf(schema, options)));
  return keptCompact(typeIn(modules.get(key), fullName));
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
