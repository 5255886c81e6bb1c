/** Compiles the schema, bundles the worker and serves it with workerd, which npx fetches on the first run. */
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const cwd = fileURLToPath(new URL(".", import.meta.url));

const compile = ["wiretable", "compile", "--proto", "../shop.proto", "--out", "dist/shop.js"];
execFileSync("npx", ["--no", "--", ...compile], { cwd, stdio: "inherit" });

await build({
  absWorkingDir: cwd,
  entryPoints: ["worker.js"],
  conditions: ["workerd"],
  loader: { ".wasm": "copy" },
  assetNames: "[name]",
  bundle: true,
  format: "esm",
  logLevel: "error",
  outdir: "dist",
});

// With --control-fd=1, workerd prints a line of JSON when it is listening.
const serve = ["serve", "config.capnp", `--socket-addr=http=127.0.0.1:${process.env.PORT ?? 8787}`, "--control-fd=1"];
const workerd = spawn("npx", ["--yes", "workerd@1.20261211.1", ...serve], {
  cwd,
  stdio: ["ignore", "pipe", "inherit"],
});
createInterface(workerd.stdout).once("line", (line) =>
  console.log(`Worker: http://127.0.0.1:${JSON.parse(line).port}/`),
);
workerd.on("exit", (code) => process.exit(code ?? 1));
