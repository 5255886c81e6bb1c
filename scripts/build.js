/** Builds the kernel, then dist/. With `--no-types` it leaves out the declarations, which take most of the time. */

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "tsup";
import { buildAccessors } from "./build-accessors.js";
import { buildKernel } from "./build-kernel.js";
import { buildStandIns } from "./build-stand-ins.js";
import { buildSteps } from "./build-steps.js";
import { restoreConstants } from "./restore-constants.js";

const { values } = parseArgs({ options: { "no-types": { type: "boolean" } } });
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const GENERATED = ["kernel", "transcoder", "fingerprint", "accessors", "json-accessors", "steps"];
const ENTRIES = "packages/wiretable/src";
const entries = (...names) => Object.fromEntries(names.map((name) => [name, `${ENTRIES}/${name}.ts`]));
const ADAPTORS = ["vite", "rollup", "esbuild", "loader"];
const TOOLS = [...ADAPTORS, "cli", "protoc-gen-wiretable", "register", "register-hooks", "accelerate"];
const entry = entries(
  ...readdirSync(ENTRIES)
    .map((file) => basename(file, ".ts"))
    .filter((name) => !TOOLS.includes(name)),
);
const hosts = (...names) =>
  Object.fromEntries(names.map((name) => [`host-${name}`, `packages/runtime/src/host/${name}.ts`]));

/** The files of host/ that the import conditions in package.json name with this extension. */
function hostsEndingIn(extension) {
  const targets = JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).imports);
  const names = [...targets.matchAll(new RegExp(`host-([\\w-]+)\\.${extension}"`, "g"))].map(([, name]) => name);
  return hosts(...names.filter((name) => name !== "with-eval"));
}

const common = {
  config: false,
  silent: true,
  target: "es2022",
  removeNodeProtocol: false,
  // The conditions in package.json choose the host, and a host's own bundler takes in the kernel.
  external: [/^#host/, "#long", /\/(kernel|transcoder)\.wasm/],
  minifySyntax: true,
  esbuildOptions(options) {
    options.alias = Object.fromEntries(GENERATED.map((name) => [`@wiretable/${name}`, `./build/${name}.js`]));
  },
};

await buildKernel();
buildAccessors();
await buildSteps();
rmSync("dist", { recursive: true, force: true });
// The entry points share chunks, and so share one kernel and one set of error classes. Each is made to reach the
// main one, which puts all of that in a single chunk: at start-up, a file costs more than the code in it.
// The specializer has a chunk of its own, since no bundler could drop its `new Function` from CommonJS. The two import
// each other through #host/specializer, so its engine, which uses the main chunk as it loads, must be in that one.
// gzip looks back only 32 KiB, so the bulky data must not part the code. With this list, esbuild starts the main chunk
// with the copies of accessors, the built-in files, and the linker, which shares their words. The size tests hold that.
const inject = [
  "build/accessors.js",
  entry.index,
  "packages/runtime/src/engine/specialize/specialized.ts",
  // The specializer shares this with wiretable/protobuf-es, which would make it one more chunk for every server.
  "packages/runtime/src/engine/wasm/framed.ts",
  // The codec and the reference follow the shapes and tables, whose words they share, and the kernel's engine comes last.
  "packages/runtime/src/variants.ts",
  "packages/runtime/src/descriptor/link.ts",
  "packages/runtime/src/descriptor/well-known-data.ts",
];
const split = { ...common, entry: { ...entry, ...hosts("with-eval") }, splitting: true, inject };
await build({ ...split, format: "esm" });
for (const file of readdirSync("dist").filter((name) => name.startsWith("chunk-"))) restoreConstants(`dist/${file}`);
// With `treeshake`, Rollup turns the chunks into CommonJS. Without it Sucrase does, and rewrites `?.` as slow calls.
await build({ ...split, format: "cjs", treeshake: true });
// The tools stand apart: if they shared those chunks, they would split every entry point that they use into one more file.
const tools = {
  ...common,
  splitting: true,
  // They need a specializer for their own copy of the engines, and not the one in the chunk.
  external: [/^#host(\/kernel|\/transcoder)?$/],
  esbuildOptions(options) {
    common.esbuildOptions(options);
    options.alias["#host/specializer"] = "./packages/runtime/src/host/with-eval.ts";
    options.chunkNames = "tools-[hash]";
  },
};
await build({ ...tools, entry: entries(...TOOLS), format: "esm" });
// Without `treeshake`, a lone default export stays `exports.default`, as its declarations say.
await build({ ...tools, entry: entries(...ADAPTORS), format: "cjs", shims: true });
buildStandIns();
await build({ ...common, entry: hostsEndingIn("cjs"), format: "cjs", splitting: false });
await build({ ...common, entry: hostsEndingIn("js"), format: "esm", splitting: false });
copyFileSync("packages/grpc/src/require-long.cjs", "dist/require-long.cjs");
for (const name of ["kernel", "transcoder"]) copyFileSync(`build/${name}.wasm`, `dist/${name}.wasm`);
if (!values["no-types"]) {
  // Only generated JavaScript imports these, so they declare nothing for a program to depend on.
  const { generated: _, lean: __, ...declared } = entry;
  for (const file of ["generated.d.ts", "generated.d.cts", "lean.d.ts", "lean.d.cts"])
    writeFileSync(`dist/${file}`, "export {};\n");
  await build({
    ...common,
    entry: { ...declared, ...entries(...ADAPTORS, "register", "accelerate") },
    format: ["esm", "cjs"],
    dts: { only: true, compilerOptions: { stripInternal: true } },
  });
}
