import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { bundle, codeIn } from "./bundle.js";
import { folderWith, PROJECT, runNode } from "./project.js";

const keeping = (name, from = "wiretable") => `import { ${name} } from "${from}"; globalThis.kept = ${name};`;
const WEB_ENTRIES = ["wiretable", "wiretable/json", "wiretable/text", "wiretable/wkt", "wiretable/compiled"];

const folder = folderWith({
  files: {
    "parse.js": keeping("parse"),
    "fromDescriptorSet.js": keeping("fromDescriptorSet"),
    "specialize.js": keeping("enableSpecializer", "wiretable/specialize"),
    "import.js": WEB_ENTRIES.map((entry, at) => `import * as e${at} from "${entry}"; console.log(e${at});`).join("\n"),
    "require.cjs": WEB_ENTRIES.map((entry) => `console.log(require("${entry}"));`).join("\n"),
    "tier.js": `import { parse } from "wiretable";
      const type = parse('syntax = "proto3"; message M {}').message("M");
      for (let call = 0; call < 256; call++) type.decode(type.encode({}));
      console.log(JSON.stringify(type.engine));`,
  },
});

const codeOf = async (bundler, entry) => codeIn(await bundle(bundler, folder, [entry]));

const KERNEL = readFileSync(join(PROJECT, "node_modules/wiretable/dist/kernel.wasm"));
const GENERATES_CODE = /\beval\b|\bFunction\s*\(|\bnew Function\b/g;
const NEEDS_NODE = /["'`]node:|\bBuffer\.|\bprocess\./g;
const COMPILES_BYTES = /WebAssembly\.(Module|compile|instantiate|validate)/g;

describe.each(["import.js", "require.cjs"])("every entry point for the web, by %s", (entry) => {
  test.each(["vite", "esbuild", "workerd", "edge-light"])(
    "%s: no code generation, and nothing of Node",
    async (bundler) => {
      const code = await codeOf(bundler, entry);
      expect(code).toContain("WebAssembly.Instance");
      expect(code.match(GENERATES_CODE)).toBeNull();
      expect(code.match(NEEDS_NODE)).toBeNull();
    },
  );

  test.each(["workerd", "edge-light"])("%s: no compiling from bytes", async (bundler) => {
    expect((await codeOf(bundler, entry)).match(COMPILES_BYTES)).toBeNull();
  });
});

describe.each(["vite", "esbuild", "workerd", "edge-light", "node"])(
  "%s drops what is not used of a host",
  (bundler) => {
    // Only a file inside the package can import `#host`, so this one goes in a copy.
    const copy = folderWith({
      files: {
        "utf8.js": `import { lenientUtf8, strictUtf8, utf8Encoder } from "#host";
        import { DecodeError } from "./dist/index.js";
        globalThis.kept = [lenientUtf8, strictUtf8, utf8Encoder, DecodeError];`,
      },
    });
    cpSync(join(PROJECT, "node_modules/wiretable"), copy, { recursive: true });

    test("UTF-8 comes with no kernel and no UTF-16", async () => {
      const output = await bundle(bundler, copy, ["utf8.js"]);
      const code = codeIn(output);
      expect(code).toContain("encodeInto");
      expect(code.match(/\.wasm|wasm_kernel|WebAssembly|utf-16|ucs2/g)).toBeNull();
      expect(code.length).toBeLessThan(KERNEL.length / 2);
      expect(readdirSync(output)).toEqual(["utf8.js"]);
    });
  },
);

test("the patterns find what they look for, where it belongs", async () => {
  expect((await codeOf("esbuild", "specialize.js")).match(GENERATES_CODE)).not.toBeNull();
  expect((await codeOf("esbuild", "parse.js")).match(COMPILES_BYTES)).not.toBeNull();
  expect((await codeOf("node", "parse.js")).match(NEEDS_NODE)).not.toBeNull();
});

test("a bundle for Node keeps the specialized tier", async () => {
  const output = await bundle("node", folder, ["tier.js"]);
  expect(await runNode(output, "tier.js")).toEqual({ name: "wasm", specialized: true });
});

test.each(["vite", "esbuild", "workerd", "edge-light", "node"])(
  "%s: fromDescriptorSet ships no parser",
  async (bundler) => {
    // Keywords of the language, which a reader of descriptors has no use for.
    const keywordsIn = (code) =>
      ["rpc", "returns", "extend"].filter((word) => new RegExp(`["'\`]${word}["'\`]`).test(code));
    expect(keywordsIn(await codeOf(bundler, "parse.js"))).toEqual(["rpc", "returns", "extend"]);
    expect(keywordsIn(await codeOf(bundler, "fromDescriptorSet.js"))).toEqual([]);
  },
);

/** The descriptor set of a file `m` with an empty message `M`. */
const TINY_SET = "Uint8Array.of(10, 8, 10, 1, 109, 34, 3, 10, 1, 77)";

describe.each([
  { name: "fromDescriptorSet", input: TINY_SET, limit: 37 },
  { name: "parse", input: `'syntax = "proto3"; message M {}'`, limit: 54.8 },
])("$name, minified and gzipped, with the kernel and the js tier", ({ name, input, limit }) => {
  async function expectSmall(output, annotate) {
    const files = readdirSync(output).map((file) => readFileSync(join(output, file)));
    const size = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1024;
    await annotate(`${size.toFixed(2)} KiB`);
    expect(size).toBeLessThanOrEqual(limit);
  }

  test(`for a browser: at most ${limit} KiB`, async ({ annotate }) => {
    const output = await bundle("esbuild", folder, [`${name}.js`]);
    const script = `import "./${name}.js"; console.log(JSON.stringify(kept(${input}).message("M").engine.name));`;
    const tierWith = (...flags) => runNode(output, ...flags, "--input-type=module", "--eval", script);
    expect([await tierWith(), await tierWith("--jitless")]).toEqual(["wasm", "js"]);
    await expectSmall(output, annotate);
  });

  test(`for workerd: at most ${limit} KiB`, async ({ annotate }) => {
    const output = await bundle("workerd", folder, [`${name}.js`]);
    expect(readFileSync(join(output, "kernel.wasm")).equals(KERNEL)).toBe(true);
    await expectSmall(output, annotate);
  });
});
