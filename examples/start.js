/** Builds and starts the server, the page and the worker. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { createServer } from "vite";
import protoInEsbuild from "wiretable/esbuild";
import protoInVite from "wiretable/vite";

const { PAGE_PORT = 8000, SERVER_PORT = 8080, WORKER_PORT = 8787 } = process.env;
const HOST = "127.0.0.1";

/** How `import … from "./shop.proto"` is compiled, and typed. */
const PROTO = { enums: "name", timestamps: "date", declarations: true };

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const bundle = (entry, options) =>
  build({
    absWorkingDir: process.cwd(),
    entryPoints: [entry],
    plugins: [protoInEsbuild(PROTO)],
    bundle: true,
    format: "esm",
    logLevel: "error",
    ...options,
  });

await bundle("server/server.ts", { platform: "node", packages: "external", outdir: "dist" });
const { server } = await import("./dist/server.js");
await once(server.listen(Number(SERVER_PORT), HOST), "listening");
const serverUrl = `http://${HOST}:${server.address().port}/`;
console.log(`Server: ${serverUrl}`);

const vite = await createServer({
  root: "page",
  configFile: false,
  logLevel: "error",
  plugins: [protoInVite(PROTO)],
  // The page calls its own origin, so the server needs no CORS.
  server: { host: HOST, port: Number(PAGE_PORT), proxy: { "/shop.Orders/": serverUrl } },
});
await vite.listen();
console.log(`Page: ${vite.resolvedUrls.local[0]}`);

// esbuild must be able to load the kernel, though it then drops it.
const forWorkerd = { conditions: ["workerd"], loader: { ".wasm": "copy" } };
await bundle("worker/worker.ts", { ...forWorkerd, outdir: "worker/dist" });
// npx fetches workerd on the first run. With --control-fd=1, it prints a line of JSON when it is listening.
const flags = ["worker/config.capnp", `--socket-addr=http=${HOST}:${WORKER_PORT}`, "--control-fd=1"];
const workerd = spawn("npx", ["--yes", "workerd@1.20261211.1", "serve", ...flags], {
  stdio: ["ignore", "pipe", "inherit"],
});
workerd.on("exit", (code) => process.exit(code ?? 1));
const [line] = await once(createInterface(workerd.stdout), "line");
console.log(`Worker: http://${HOST}:${JSON.parse(line).port}/`);
