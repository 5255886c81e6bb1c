/** Headless Chromium. Each batch has a context, and so a process, of its own. */
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { CHROMIUM, launch } from "../../test/hosts/browser.js";

/** With these the page's clock ticks every 5 µs, and not every 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function bundle() {
  const browserEntry = ({ onResolve }) =>
    onResolve({ filter: /index\.js$/ }, () => ({ path: pathOf("../../dist/index.js") }));
  const { outputFiles } = await build({
    entryPoints: [pathOf("../measure.js")],
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "error",
    // The rivals that run only on Node.
    external: ["avsc", "msgpackr", "scan"].map((name) => pathOf(`../rivals/${name}.js`)),
    plugins: [{ name: "browser-entry", setup: browserEntry }],
  });
  return outputFiles[0].text;
}

async function withBrowser(use) {
  if (!CHROMIUM) throw new Error("Chromium is absent");
  const browser = await launch();
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

export const version = () => withBrowser((browser) => `Chromium ${browser.version()}`);

/** In the page. Bytes come as base64, which Playwright passes much faster than an array. */
async function measureInPage(json) {
  const revive = (_key, value) => (value?.base64 === undefined ? value : Uint8Array.fromBase64(value.base64));
  const { measure } = await import("/measure.js");
  return measure(...JSON.parse(json, revive));
}

function bytesAsBase64(key, value) {
  return this[key] instanceof Uint8Array ? { base64: Buffer.from(this[key]).toString("base64") } : value;
}

export async function measureEach(batches, settings) {
  const script = await bundle();
  const server = createServer(({ url }, response) => {
    const [type, body] = url === "/measure.js" ? ["text/javascript", script] : ["text/html", "<!doctype html>"];
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, ...ISOLATED }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await withBrowser(async (browser) => {
      const results = [];
      for (const payloads of batches) {
        const page = await browser.newPage();
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        results.push(await page.evaluate(measureInPage, JSON.stringify([payloads, settings], bytesAsBase64)));
        await page.close();
      }
      return results;
    });
  } finally {
    server.close().closeAllConnections();
  }
}
