import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bundle } from "../package/bundle.js";
import { protocEncode } from "../support/protoc.js";
import { CHROMIUM, launch } from "./browser.js";
import { appWith, COMPACT, expectReport, GENERIC, jsBecause, SPECIALIZED, withCompiled } from "./payloads.js";
import { html, ISOLATED, STRICT, serve, WASM_ALLOWED } from "./site.js";

const ENTRIES = [
  "page.js",
  "page-specialized.js",
  "page-kernel.js",
  "page-compiled.js",
  "page-worker.js",
  "web-worker.js",
  "page-fetch.js",
];

const folder = appWith({
  "index.html": html("/page.js"),
  "order.proto": `syntax = "proto3"; import "money.proto"; import "google/protobuf/timestamp.proto";
    message Order { Money total = 1; google.protobuf.Timestamp placed = 2; }`,
  "money.proto": '\ufeffsyntax = "proto3";\r\nmessage Money { int64 cents = 1; }\r\n',
  "broken.proto": 'syntax = "proto3";\nimport "absent.proto";',
});

describe.skipIf(!CHROMIUM)("Chromium", () => {
  let browser;
  beforeAll(async () => {
    await withCompiled(folder);
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function resultAt(url) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const crash = new Promise((_, reject) => page.on("pageerror", reject));
    return JSON.parse(await Promise.race([crash, page.goto(url).then(() => page.evaluate(() => globalThis.result))]));
  }

  async function open(script, query) {
    const { show, fetched, close } = await serve(folder);
    onTestFinished(close);
    return { ...(await resultAt(show(script, query))), fetched };
  }

  describe.each(["vite", "esbuild"])("built by %s", (bundler) => {
    let base;
    beforeAll(async () => {
      base = `/${basename(await bundle(bundler, folder, ENTRIES))}`;
    });

    const REFUSED = jsBecause(/Content Security/i);

    test.each([
      ["no policy: generic", "page.js", {}, GENERIC, []],
      ["'wasm-unsafe-eval': generic", "page.js", { policy: WASM_ALLOWED }, GENERIC, []],
      ["script-src 'self': js, and one violation", "page.js", { policy: STRICT }, REFUSED, ["wasm-eval"]],
      [
        'the same with engine: "js": no violation',
        "page.js",
        { policy: STRICT, engine: "js" },
        jsBecause(/option/),
        [],
      ],
      ["enableSpecializer(): specialized", "page-specialized.js", {}, SPECIALIZED, []],
      ["the same with 'unsafe-eval'", "page-specialized.js", { policy: `${STRICT} 'unsafe-eval'` }, SPECIALIZED, []],
      ["the same without it: generic", "page-specialized.js", { policy: WASM_ALLOWED }, GENERIC, ["eval"]],
      [
        "compiled with the kernel, and 'wasm-unsafe-eval': specialized",
        "page-kernel.js",
        { policy: WASM_ALLOWED },
        SPECIALIZED,
        [],
      ],
      ["compiled, with script-src 'self': compact", "page-compiled.js", { policy: STRICT }, COMPACT, []],
    ])("a page, %s", async (_, entry, query, engine, violations) => {
      const result = await open(`${base}/${entry}`, query);
      expectReport(result.report, engine);
      expect(result.violations).toEqual(violations);
    });

    test.each([
      ["no policy: generic", {}, GENERIC],
      ["'wasm-unsafe-eval': generic", { policy: WASM_ALLOWED }, GENERIC],
      ["script-src 'self': js", { policy: STRICT }, REFUSED],
    ])("a Web Worker, %s", async (_, query, engine) => {
      expectReport((await open(`${base}/page-worker.js`, query)).report, engine);
    });

    test("parseAsync fetches the imports that are not built in", async () => {
      const { report, fetched } = await open(`${base}/page-fetch.js`);
      const source = { includeDir: folder, entry: "order.proto", type: "Order" };
      expect(report).toEqual({
        engine: GENERIC,
        hex: protocEncode(source, "total { cents: 250 } placed { seconds: 60 }").toString("hex"),
        error: expect.stringMatching(/^SchemaError: broken\.proto:2:\d+: .*absent\.proto/),
      });
      const protos = fetched.filter((path) => path.endsWith(".proto"));
      expect(protos).toEqual(["/order.proto", "/money.proto", "/broken.proto", "/absent.proto"]);
    });
  });

  test("a classic script from Vite, on a page that is not UTF-8", async () => {
    const lib = { entry: "page-legacy.js", formats: ["iife"], name: "page", fileName: () => "page.js" };
    await vite.build({ root: folder, configFile: false, logLevel: "error", build: { lib, outDir: "legacy" } });
    const page = '<!doctype html><meta charset="windows-1252"><script src="page.js"></script>';
    writeFileSync(join(folder, "legacy/index.html"), page);
    const { origin, close } = await serve(folder);
    onTestFinished(close);
    const { report } = await resultAt(`${origin}/legacy/index.html`);
    expect(report.charset).toBe("windows-1252");
    expectReport(report.parsed, GENERIC);
    expectReport(report.compiled, COMPACT);
  });

  test("served by Vite's development server: generic", async () => {
    const server = await vite.createServer({
      root: folder,
      cacheDir: join(folder, ".vite"),
      configFile: false,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0, headers: ISOLATED, watch: null },
    });
    onTestFinished(() => server.close());
    await server.listen();
    expectReport((await resultAt(server.resolvedUrls.local[0])).report, GENERIC);
  });
});
