/** Bundles a program as the users of each host do. */
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";

/** Vercel's build turns an import that ends in `?module` into a global, which its runtime then supplies. */
const vercelModules = {
  name: "vercel-modules",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ suffix }) =>
      suffix === "?module" ? { contents: "export default wasm_kernel" } : undefined,
    );
  },
};

function withEsbuild(options) {
  return (folder, entryPoints, outdir) =>
    esbuild.build({
      absWorkingDir: folder,
      entryPoints,
      outdir,
      bundle: true,
      minify: true,
      format: "esm",
      ...options,
    });
}

function withVite(folder, entries, outDir) {
  const input = entries.map((entry) => join(folder, entry));
  return vite.build({
    root: folder,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir, rolldownOptions: { input, output: { entryFileNames: "[name].js" } } },
  });
}

const COPY_WASM = { loader: { ".wasm": "copy" }, assetNames: "[name]" };

const BUNDLERS = {
  vite: withVite,
  esbuild: withEsbuild(COPY_WASM),
  "esbuild-utf8": withEsbuild({ charset: "utf8", ...COPY_WASM }),
  workerd: withEsbuild({ conditions: ["workerd"], ...COPY_WASM }),
  "edge-light": withEsbuild({ conditions: ["edge-light"], format: "iife", plugins: [vercelModules] }),
  node: withEsbuild({ platform: "node" }),
};

/** Bundles and minifies the `entries` of `folder`. Gives a new folder, where each has kept its name. */
export async function bundle(bundler, folder, entries) {
  const output = mkdtempSync(join(folder, "out-"));
  await BUNDLERS[bundler](folder, entries, output);
  return output;
}

/** All the JavaScript that `bundle` wrote. */
export function codeIn(output) {
  const names = readdirSync(output, { recursive: true }).filter((name) => name.endsWith(".js"));
  return names.map((name) => readFileSync(join(output, name), "utf8")).join("\n");
}
