import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EdgeRuntime } from "edge-runtime";
import { describe, expect, test } from "vitest";
import { bundle, codeIn } from "../package/bundle.js";
import { folderWith, PROJECT } from "../package/project.js";
import { appWith, COMPACT, expectReport, GENERIC, jsBecause, SPECIALIZED, withCompiled } from "./payloads.js";
import { startWorkerd, WORKERD } from "./workerd.js";

const SPECIALIZE = 'import { enableSpecializer } from "wiretable/specialize"; enableSpecializer();';
const USE_KERNEL =
  'import { useKernel } from "wiretable"; import kernel from "wiretable/kernel.wasm"; useKernel(kernel);';

const COMPILED = 'import { compiled } from "./compiled.js"; globalThis.ready = compiled;';
const WITH_KERNEL = COMPILED.replace("./", "./kernel/");

/** The type is first used where code can be generated, and first decodes where it cannot. */
const USE_AT_START = `import { parse } from "wiretable";
  const Early = parse('syntax = "proto3"; message Early { int32 id = 1; Late late = 2; } message Late { int32 id = 1; }')
    .message("Early");
  for (let call = 0; call < 256; call++) Early.encode({ id: 1 });
  globalThis.beforeProbe = () => {
    const { late } = Early.decode(Early.encode({ late: { id: 2 } }));
    if (late.id !== 2) throw new Error("the type from start-up lost a field");
  };`;

const WAITING_WORKER = `import { parse } from "wiretable";
  import { decodeDelimited, encodeDelimited } from "wiretable/stream";
  export default {
    async fetch() {
      const Tick = parse('syntax = "proto3"; message Tick { int32 id = 1; }').message("Tick");
      const { readable, writable } = new IdentityTransformStream();
      writable.getWriter().write(encodeDelimited(Tick, { id: 7 }));
      const ticks = decodeDelimited(Tick, readable);
      const returned = scheduler.wait(50).then(() => ticks.return());
      const ids = [];
      for await (const { id } of ticks) ids.push(id);
      await returned;
      return Response.json({ ids, locked: readable.locked });
    },
  };`;

/** The probe, and so the parsing of its schemas, runs inside a request. `prelude` runs at start-up. */
async function bundleWorker(bundler, prelude, listen) {
  const worker = `import { probe } from "./probe.js";
    ${prelude}
    const respond = () => Promise.resolve().then(globalThis.beforeProbe).then(() => probe({}, globalThis.ready))
      .then((report) => Response.json(report), (error) => new Response(error.stack, { status: 500 }));
    ${listen}`;
  const folder = appWith({ "worker.js": worker });
  if ([COMPILED, WITH_KERNEL].includes(prelude)) await withCompiled(folder);
  return bundle(bundler, folder, ["worker.js"]);
}

async function reportIn(response) {
  const text = await response.text();
  expect(response.status, text.slice(0, 1000)).toBe(200);
  return JSON.parse(text);
}

describe.skipIf(!WORKERD)("workerd", () => {
  const reportOf = async (bundler, prelude, date) =>
    answerOf(await bundleWorker(bundler, prelude, "export default { fetch: respond };"), date);

  const answerOf = async (output, date) => reportIn(await fetch(await startWorkerd(output, { date })));

  // From 2025-06-01, workerd allows at start-up what it refuses during a request.
  test.each([
    ["generic", "workerd", "", "2026-01-01", GENERIC],
    ["generic at an old compatibility date", "workerd", "", "2023-01-01", GENERIC],
    ["generic after enableSpecializer()", "workerd", SPECIALIZE, "2026-01-01", GENERIC],
    ["the same where a type was used at start-up", "workerd", SPECIALIZE + USE_AT_START, "2026-01-01", GENERIC],
    ["compact with compiled modules", "workerd", COMPILED, "2026-01-01", COMPACT],
    ["specialized with those that have the kernel", "workerd", WITH_KERNEL, "2026-01-01", SPECIALIZED],
    ["js if bundled without its condition", "esbuild", "", "2026-01-01", jsBecause(/disallowed by embedder/)],
    ["generic again after useKernel", "esbuild", USE_KERNEL, "2026-01-01", GENERIC],
  ])("%s", async (_, bundler, prelude, date, engine) => {
    expectReport(await reportOf(bundler, prelude, date), engine);
  });

  test("return() ends a loop that waits on a native stream", async () => {
    const output = await bundle("workerd", folderWith({ files: { "worker.js": WAITING_WORKER } }), ["worker.js"]);
    expect(await answerOf(output, "2026-01-01")).toEqual({ ids: [7], locked: false });
  });
});

describe("edge-runtime", () => {
  const kernel = new WebAssembly.Module(readFileSync(join(PROJECT, "node_modules/wiretable/dist/kernel.wasm")));

  async function answerOf(initialCode) {
    const runtime = new EdgeRuntime({
      initialCode,
      extend: (context) => Object.assign(context, { wasm_kernel: kernel }),
    });
    return reportIn(await runtime.dispatchFetch("http://127.0.0.1/"));
  }

  test.each([
    ["generic, on the imported kernel", "edge-light", "", GENERIC],
    ["generic after enableSpecializer(), since it refuses code generation", "edge-light", SPECIALIZE, GENERIC],
    ["compact with compiled modules", "edge-light", COMPILED, COMPACT],
    ["specialized with those that have the kernel", "edge-light", WITH_KERNEL, SPECIALIZED],
    ["generic if bundled without its condition, since it compiles bytes", "esbuild", "", GENERIC],
  ])("%s", async (_, bundler, prelude, engine) => {
    const output = await bundleWorker(
      bundler,
      prelude,
      'addEventListener("fetch", (event) => event.respondWith(respond()));',
    );
    expectReport(await answerOf(codeIn(output)), engine);
  });

  test("generic by require", async () => {
    const worker = `const { parse } = require("wiretable");
      const Note = parse('syntax = "proto3"; message Note { string text = 1; }').message("Note");
      const answer = () => ({ note: Note.decode(Note.encode({ text: "a" })), engine: Note.engine });
      addEventListener("fetch", (event) => event.respondWith(Response.json(answer())));`;
    const output = await bundle("edge-light", folderWith({ files: { "worker.cjs": worker } }), ["worker.cjs"]);
    expect(await answerOf(codeIn(output))).toEqual({ note: { text: "a" }, engine: GENERIC });
  });
});
