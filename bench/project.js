/** A folder that stands for a user's project: it holds generated code, and `wiretable` there is the built package. */
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

let project;

function createProject() {
  const root = mkdtempSync(join(tmpdir(), "wiretable-bench-"));
  process.on("exit", () => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  mkdirSync(join(root, "node_modules"));
  symlinkSync(inRepository(""), join(root, "node_modules/wiretable"), "junction");
  return root;
}

/** An empty folder in the project, which lasts as long as this process. */
export function newFolder() {
  project ??= createProject();
  return mkdtempSync(join(project, "part-"));
}

/** The text of the module `contents`, which is in `folder`, bundled and minified. It is for a page, unless `options` say otherwise. */
export function bundle(contents, folder, options) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: folder },
    nodePaths: [inRepository("bench/node_modules")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
    ...options,
  });
  return outputFiles[0].text;
}

export const gzippedSize = (text) => gzipSync(text, { level: 9 }).length;
