import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundle, codeIn } from "./bundle.js";
import { folderWith, ROOT, run, runNode } from "./project.js";

const JOB = `const Point = define("Point", { x: field.int32(1) });
  for (let call = 0; call < 256; call++) Point.encode({});
  console.log(JSON.stringify([Point.engine, Point.decode(Point.encode({ x: 5 }))]));`;

const folder = folderWith({
  copy: "test/package/consumer",
  files: {
    "only.js": `import { define, field } from "wiretable/define"; ${JOB}`,
    "only.cjs": `const { define, field } = require("wiretable/define"); ${JOB}`,
    "parser.js": 'import { parse } from "wiretable"; globalThis.kept = parse;',
    "both.js": `import { createRequire } from "node:module";
      import { define, field } from "wiretable/define";
      const require = createRequire(import.meta.url);
      const other = require("wiretable/define");
      const Inner = other.define("Inner", { user_id: other.field.int32(1) });
      const Outer = define("Outer", { inner: field.message(1, Inner) });
      const { toJson, fromJson } = require("wiretable/json");
      console.log(JSON.stringify(fromJson(Outer, toJson(Outer, { inner: { user_id: 5 } }))));`,
    "importer.mts": `import { Chain, Order, Tree } from "./emitted/defined.mjs";
      export const id: bigint = Order.create().id;
      export const cutShort: bigint = Tree.create().children[0].children[0].size;
      Tree.encode({ children: [{ size: 1, children: [] }] });
      // @ts-expect-error: a chain has no children
      Chain.encode(Tree.create());
      // @ts-expect-error: a size is a bigint
      export const size: string | undefined = Chain.create().next?.next?.size;`,
  },
});

const resultOn = (specialized) => [{ name: "wasm", specialized }, { x: 5 }];

test.each(["only.js", "only.cjs"])("on Node, %s alone gets the specialized tier", async (script) => {
  expect(await runNode(folder, script)).toEqual(resultOn(true));
});

test("so does a bundle for Node", async () => {
  expect(await runNode(await bundle("node", folder, ["only.js"]), "only.js")).toEqual(resultOn(true));
});

test("the ESM and the CommonJS build take each other's types", async () => {
  expect(await runNode(folder, "both.js")).toEqual({ inner: { user_id: 5 } });
});

test.each(["vite", "esbuild", "workerd", "edge-light"])("%s: no parser, no eval, nothing of Node", async (bundler) => {
  const PARSER = /["'`](rpc|returns|weak)["'`]|a field name/;
  expect(codeIn(await bundle(bundler, folder, ["parser.js"]))).toMatch(PARSER);
  const code = codeIn(await bundle(bundler, folder, ["only.js"]));
  expect(code).toContain("WebAssembly.Instance");
  expect(code.match(PARSER)).toBeNull();
  expect(code.match(/\beval\b|\bFunction\s*\(|["'`]node:|\bBuffer\.|\bprocess\./)).toBeNull();
});

test("for a browser, minified and gzipped: at most 37 KiB", async ({ annotate }) => {
  const output = await bundle("esbuild", folder, ["only.js"]);
  expect(await runNode(output, "only.js")).toEqual(resultOn(false));
  const size = gzipSync(codeIn(output), { level: 9 }).length / 1024;
  await annotate(`${size.toFixed(2)} KiB`);
  expect(size).toBeLessThanOrEqual(37);
});

test("the inferred types are right under --strict, and can be written to declarations", async () => {
  const flags = "--strict --skipDefaultLibCheck --target es2022 --lib es2022 --module nodenext".split(" ");
  const tsc = (...args) => run(join(ROOT, "node_modules/.bin/tsc"), [...flags, ...args], { cwd: folder });
  copyFileSync(join(folder, "defined.mts"), join(folder, "defined.cts"));
  expect(await tsc("--declaration", "--outDir", "emitted", "defined.mts", "defined.cts")).toBe("");
  expect(await tsc("--noEmit", "importer.mts")).toBe("");
});
