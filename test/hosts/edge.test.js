import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EdgeRuntime } from "edge-runtime";
import { describe, expect, test } from "vitest";
import { bundle, codeIn } from "../package/bundle.js";
import { PROJECT } from "../package/project.js";
import { findHost } from "./find.js";
import { appWith, expectReport, GENERIC, jsBecause, SPECIALIZED, withCompiled } from "./payloads.js";
import { start } from "./start.js";

const WORKERD = findHost("workerd");

const SPECIALIZE = 'import { enableSpecializer } from "wiretable/specialize"; enableSpecializer();';
const USE_KERNEL =
  'import { useKernel } from "wiretable"; import kernel from "wiretable/kernel.wasm"; useKernel(kernel);';

const COMPILED = 'import { compiled } from "./compiled.js"; globalThis.ready = compiled;';

/** The type is first used where code can be generated, and first decodes where it cannot. */
const USE_AT_START = `import { parse } from "wiretable";
  const Early = parse('syntax = "proto3"; message Early { int32 id = 1; Late late = 2; } message Late { int32 id = 1; }')
    .message("Early");
  Early.encode({ id: 1 });
  globalThis.beforeProbe = () => {
    const { late } = Early.decode(Early.encode({ late: { id: 2 } }));
    if (late.id !== 2) throw new Error("the type from start-up lost a field");
  };`;

/** The probe, and so the parsing of its schemas, runs inside a request. `prelude` runs at start-up. */
async function bundleWorker(bundler, prelude, listen) {
  const worker = `import { probe } from "./probe.js";
    ${prelude}
    const respond = () => Promise.resolve().then(globalThis.beforeProbe).then(() => probe({}, globalThis.ready))
      .then((report) => Response.json(report), (error) => new Response(error.stack, { status: 500 }));
    ${listen}`;
  const folder = appWith({ "worker.js": worker });
  if (prelude === COMPILED) await withCompiled(folder);
  return bundle(bundler, folder, ["worker.js"]);
}

async function reportIn(response) {
  const text = await response.text();
  expect(response.status, text.slice(0, 1000)).toBe(200);
  return JSON.parse(text);
}

describe.skipIf(!WORKERD)("workerd", () => {
  async function reportOf(bundler, prelude, date) {
    const output = await bundleWorker(bundler, prelude, "export default { fetch: respond };");
    const kernels = readdirSync(output).filter((name) => name.endsWith(".wasm"));
    const modules = [["worker.js", "esModule"], ...kernels.map((name) => [name, "wasm"])];
    writeFileSync(
      join(output, "config.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (
          compatibilityDate = "${date}",
          modules = [${modules.map(([name, kind]) => `(name = "${name}", ${kind} = embed "${name}")`)}],
        ))],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );`,
    );
    const port = await start(WORKERD, ["serve", "config.capnp", "--control-fd=1"], {
      cwd: output,
      ready: /"port":(\d+)/,
    });
    return reportIn(await fetch(`http://127.0.0.1:${port}/`));
  }

  // From 2025-06-01, workerd allows at start-up what it refuses during a request.
  test.each([
    ["generic", "workerd", "", "2026-01-01", GENERIC],
    ["generic at an old compatibility date", "workerd", "", "2023-01-01", GENERIC],
    ["generic after enableSpecializer()", "workerd", SPECIALIZE, "2026-01-01", GENERIC],
    ["the same where a type was used at start-up", "workerd", SPECIALIZE + USE_AT_START, "2026-01-01", GENERIC],
    ["specialized with compiled modules", "workerd", COMPILED, "2026-01-01", SPECIALIZED],
    ["js if bundled without its condition", "esbuild", "", "2026-01-01", jsBecause(/disallowed by embedder/)],
    ["generic again after useKernel", "esbuild", USE_KERNEL, "2026-01-01", GENERIC],
  ])("%s", async (_, bundler, prelude, date, engine) => {
    expectReport(await reportOf(bundler, prelude, date), engine);
  });
});

describe("edge-runtime", () => {
  const kernel = new WebAssembly.Module(readFileSync(join(PROJECT, "node_modules/wiretable/dist/kernel.wasm")));

  test.each([
    ["generic, on the imported kernel", "edge-light", "", GENERIC],
    ["generic after enableSpecializer(), since it refuses code generation", "edge-light", SPECIALIZE, GENERIC],
    ["specialized with compiled modules", "edge-light", COMPILED, SPECIALIZED],
    ["generic if bundled without its condition, since it compiles bytes", "esbuild", "", GENERIC],
  ])("%s", async (_, bundler, prelude, engine) => {
    const output = await bundleWorker(
      bundler,
      prelude,
      'addEventListener("fetch", (event) => event.respondWith(respond()));',
    );
    const runtime = new EdgeRuntime({
      initialCode: codeIn(output),
      extend: (context) => Object.assign(context, { wasm_kernel: kernel }),
    });
    expectReport(await reportIn(await runtime.dispatchFetch("http://127.0.0.1/")), engine);
  });
});
