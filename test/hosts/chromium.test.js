import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bundle } from "../package/bundle.js";
import { protocEncode } from "../support/protoc.js";
import { CHROMIUM, launch } from "./browser.js";
import { appWith, expectReport, GENERIC, jsBecause, onePassBecause, SPECIALIZED, withCompiled } from "./payloads.js";

const STRICT = "script-src 'self'";
const WASM_ALLOWED = `${STRICT} 'wasm-unsafe-eval'`;
const ENTRIES = [
  "page.js",
  "page-specialized.js",
  "page-compiled.js",
  "page-worker.js",
  "web-worker.js",
  "page-fetch.js",
];

/** A page has `SharedArrayBuffer` only with these. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const html = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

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

  /** Serves `folder` on loopback. The policy goes on every response, since a worker takes its own from its script. */
  async function open(script, query = {}) {
    const policy = query.policy ? { "content-security-policy": query.policy } : {};
    const fetched = [];
    const server = createServer((request, response) => {
      const { pathname } = new URL(request.url, "http://127.0.0.1");
      const send = (type, body) => response.writeHead(200, { "content-type": type, ...ISOLATED, ...policy }).end(body);
      fetched.push(pathname);
      if (pathname === "/") send("text/html", html(script));
      else if (!existsSync(join(folder, pathname))) response.writeHead(404).end();
      else send(pathname.endsWith(".js") ? "text/javascript" : "text/plain", readFileSync(join(folder, pathname)));
    });
    onTestFinished(() => server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { ...(await resultAt(`http://127.0.0.1:${server.address().port}/?${new URLSearchParams(query)}`)), fetched };
  }

  describe.each(["vite", "esbuild"])("built by %s", (bundler) => {
    let base;
    beforeAll(async () => {
      base = `/${basename(await bundle(bundler, folder, ENTRIES))}`;
    });

    const REFUSED = jsBecause(/Content Security/i);
    const ONE_PASS = onePassBecause(/Content Security/i);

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
      ["compiled, with 'wasm-unsafe-eval': specialized", "page-compiled.js", { policy: WASM_ALLOWED }, SPECIALIZED, []],
      ["compiled, with script-src 'self': one-pass", "page-compiled.js", { policy: STRICT }, ONE_PASS, ["wasm-eval"]],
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
