/** Firefox and WebKit. Each starts once, and app/driver.js shows it one page after another. */
import { EventEmitter, once } from "node:events";
import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle } from "../package/bundle.js";
import { findHost } from "./find.js";
import { appWith, COMPACT, expectReport, GENERIC, jsBecause, SPECIALIZED, withCompiled } from "./payloads.js";
import { STRICT, serve, WASM_ALLOWED } from "./site.js";

const folder = appWith({});
let base;
beforeAll(async () => {
  await withCompiled(folder);
  base = `/${basename(await bundle("vite", folder, ["page.js", "page-specialized.js", "page-compiled.js", "page-kernel.js"]))}`;
});

/** Returns `open(script, query)`, which resolves to what that page publishes, and `close()`. */
async function drive({ visit }) {
  const driver = new EventEmitter();
  const site = await serve(folder, {
    "/next": async (request, response) => driver.emit("asks", response, await json(request)),
  });
  const visited = visit(`${site.origin}/driver.html`, once(driver, "closes"));
  const nextAsk = () => Promise.race([once(driver, "asks"), visited]);
  let asked = nextAsk();
  await asked;
  return {
    async open(script, query) {
      const [response] = await asked;
      asked = nextAsk();
      response.end(site.show(script, query));
      return (await asked)[1];
    },
    async close() {
      driver.emit("closes");
      await visited.finally(site.close);
    },
  };
}

const REFUSED = /Content Security|CSP/;

/** WebKitGTK has no `SharedArrayBuffer`, and does not report the WebAssembly that it refuses. */
describe.each([
  {
    name: "Firefox",
    programs: ["firefox"],
    lacks: [],
    reported: ["wasm-eval"],
    load: () => import("../../bench/hosts/firefox.js"),
  },
  {
    name: "WebKit",
    programs: ["minibrowser", "xvfb"],
    lacks: ["shared"],
    reported: [],
    load: () => import("../../bench/hosts/webkit.js"),
  },
])("$name", ({ programs, lacks, reported, load }) => {
  describe.skipIf(!programs.every(findHost))("a page", () => {
    let browser;
    beforeAll(async () => {
      browser = await drive(await load());
    });
    afterAll(() => browser?.close());

    test.each([
      ["'wasm-unsafe-eval': generic", "page.js", WASM_ALLOWED, GENERIC, []],
      ["script-src 'self': js", "page.js", STRICT, jsBecause(REFUSED), reported],
      ["enableSpecializer(): specialized", "page-specialized.js", `${STRICT} 'unsafe-eval'`, SPECIALIZED, []],
      [
        "compiled with the kernel, and 'wasm-unsafe-eval': specialized",
        "page-kernel.js",
        WASM_ALLOWED,
        SPECIALIZED,
        [],
      ],
      ["compiled, with script-src 'self': compact", "page-compiled.js", STRICT, COMPACT, []],
    ])("%s", async (_, entry, policy, engine, violations) => {
      const result = await browser.open(`${base}/${entry}`, { policy });
      expect(result.failure).toBeUndefined();
      expectReport(result.report, engine, lacks);
      expect(result.violations).toEqual(violations);
    });
  });
});
