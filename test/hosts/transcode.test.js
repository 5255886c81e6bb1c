/** `wiretable/transcode` loads its module on each host, or takes two steps where it may not. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EdgeRuntime } from "edge-runtime";
import { describe, expect, onTestFinished, test } from "vitest";
import { byteTextOf } from "../../scripts/build-kernel.js";
import { bundle, codeIn } from "../package/bundle.js";
import { folderWith, PROJECT, run } from "../package/project.js";
import { CHROMIUM, launch } from "./browser.js";
import { findHost } from "./find.js";
import { startWorkerd, WORKERD } from "./workerd.js";

const TEXT = '{"name":"é語😀\\n","values":[0.1,1e+21,"NaN"],"counts":{"1":"-9007199254740993"}}';

/** Defines `probe`, which takes the text there and back, and counts the calls that the module took. */
const PROBE = `function probe() {
  let taken = 0;
  const counted = (call) => (...args) => { const end = call(...args); if (end > 1) taken++; return end; };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, args) {
    const { exports } = new Instance(...args);
    return { exports: { ...exports, toJson: counted(exports.toJson), fromJson: counted(exports.fromJson) } };
  } });
  const type = parse('syntax = "proto3"; message M { string name = 1; repeated double values = 2; map<int32, int64> counts = 3; }').message("M");
  const bytes = jsonToBinary(type, ${JSON.stringify(TEXT)});
  const texts = [binaryToJson(type, bytes), new TextDecoder().decode(binaryToJsonBytes(type, bytes))];
  return JSON.stringify({ texts, taken });
}`;

const NAMES = "{ binaryToJson, binaryToJsonBytes, jsonToBinary }";
const IMPORTED = `import { parse } from "wiretable"; import ${NAMES} from "wiretable/transcode"; ${PROBE}`;
const REQUIRED = `const { parse } = require("wiretable"); const ${NAMES} = require("wiretable/transcode"); ${PROBE}`;
const LISTEN = 'addEventListener("fetch", (event) => event.respondWith(new Response(probe())));';

const folder = folderWith({
  files: {
    "print.js": `${IMPORTED} console.log(probe());`,
    "print.cjs": `${REQUIRED} console.log(probe());`,
    "page.js": `${IMPORTED} globalThis.result = probe();`,
    "worker.js": `${IMPORTED} export default { fetch: () => new Response(probe()) };`,
    "edge.js": IMPORTED + LISTEN,
    "edge.cjs": REQUIRED + LISTEN,
    "without.js": 'export * from "wiretable"; export * from "wiretable/json";',
  },
});

const MODULE = readFileSync(join(PROJECT, "node_modules/wiretable/dist/transcoder.wasm"));
/** A piece of the embedded module that needs no escape in any kind of quotes. */
const [PIECE] = byteTextOf(MODULE).match(/[^\\`']{100}/);

const expectReport = (report, taken) => expect(JSON.parse(report)).toEqual({ texts: [TEXT, TEXT], taken });

test.each(["esbuild", "workerd"])("a bundle that does not import it has none of it, by %s", async (bundler) => {
  const holdsIt = async (entry) => {
    const output = await bundle(bundler, folder, [entry]);
    const code = codeIn(output);
    const hasModule = readdirSync(output).includes("transcoder.wasm") || code.includes(PIECE);
    return [hasModule, code.includes("hasReplacement")];
  };
  expect(await holdsIt("without.js")).toEqual([false, false]);
  expect(await holdsIt("page.js")).toEqual([true, true]);
});

test.for([
  ["node", "--disallow-code-generation-from-strings", "print.js"],
  ["node", "print.cjs"],
  ["deno", "run", "--allow-read", "print.js"],
  ["bun", "print.js"],
])("%s %s", async ([host, ...args], { skip }) => {
  const command = host === "node" ? process.execPath : (findHost(host) ?? skip());
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };
  expectReport(await run(command, args, { cwd: folder, env }), 3);
});

test.for([
  ["runs the imported module", "workerd", 3],
  ["takes two steps if it is bundled without its condition", "esbuild", 0],
])("workerd %s", async ([, bundler, taken], { skip }) => {
  if (!WORKERD) skip();
  const url = await startWorkerd(await bundle(bundler, folder, ["worker.js"]));
  expectReport(await (await fetch(url)).text(), taken);
});

test.each(["edge.js", "edge.cjs"])("edge-runtime runs the imported module for %s", async (entry) => {
  const runtime = new EdgeRuntime({
    initialCode: codeIn(await bundle("edge-light", folder, [entry])),
    // The test's bundler turns each import of WebAssembly into this global. Nothing here starts the kernel.
    extend: (context) => Object.assign(context, { wasm_kernel: new WebAssembly.Module(MODULE) }),
  });
  expectReport(await (await runtime.dispatchFetch("http://127.0.0.1/")).text(), 3);
});

describe.skipIf(!CHROMIUM)("Chromium", () => {
  test("runs the module, or takes two steps under a policy that forbids it", async () => {
    const code = codeIn(await bundle("vite", folder, ["page.js"]));
    const browser = await launch();
    onTestFinished(() => browser.close());
    for (const [allowed, taken] of [
      ["'wasm-unsafe-eval'", 3],
      ["", 0],
    ]) {
      const page = await browser.newPage();
      const policy = `<meta http-equiv="content-security-policy" content="script-src 'unsafe-inline' ${allowed}">`;
      await page.setContent(`<!doctype html><head>${policy}</head><script type="module">${code}</script>`);
      expectReport(await page.evaluate(() => globalThis.result), taken);
    }
  });
});
