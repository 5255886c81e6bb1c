/**
 * Measures in any browser: serves page.js and its work on loopback, and waits for it to post the outcome. A browser is
 * a module with `visit(url, finished)`, which shows the page in a new profile until `finished` settles, and gives that.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { RIVALS } from "../rivals/index.js";
import { withBundle } from "../rivals/modules.js";

/** With these the page's clock ticks every 5 to 20 µs, and not every 100 to 1,000. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const PAGE = '<!doctype html><script type="module" src="/page.js"></script>';

/** A browser does not say that its page failed to load or crashed, so silence for this long counts as that. */
const START_MS = 90_000;
const FINISH_MS = 30 * 60_000;

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function bundle() {
  const { outputFiles } = await build({
    entryPoints: [pathOf("page.js")],
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "error",
    // The rivals that run only on Node.
    external: ["avsc", "msgpackr", "scan"].map((name) => pathOf(`../rivals/${name}.js`)),
  });
  return outputFiles[0].text;
}

function bytesAsBase64(key, value) {
  return this[key] instanceof Uint8Array ? { base64: Buffer.from(this[key]).toString("base64") } : value;
}

async function resultsFrom(server) {
  const expect = (path, milliseconds, failure) =>
    once(server, path, { signal: AbortSignal.timeout(milliseconds) }).catch(() => {
      throw new Error(`the page did not ${failure} within ${milliseconds / 1000} s`);
    });
  const posted = expect("/outcome", FINISH_MS, "finish");
  await Promise.race([posted, expect("/work", START_MS, "start")]);
  const { results, error } = await json((await posted)[0]);
  if (error) throw new Error(`in the page: ${error}`);
  return results;
}

/**
 * Serves `files`, each `[type, body]` by its path, while `use(url, server)` runs. The server emits each path that is
 * asked for, and `/outcome` with its request.
 */
export async function withServer(files, use) {
  const server = createServer((request, response) => {
    const { url } = request;
    if (url === "/outcome") return server.emit(url, request);
    if (!Object.hasOwn(files, url)) return response.writeHead(404).end();
    const [type, body] = files[url];
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, ...ISOLATED }).end(body);
    server.emit(url);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${server.address().port}/`, server);
  } finally {
    server.close().closeAllConnections();
  }
}

function measureInPage(browser, script, prepared, settings) {
  const files = { "/": ["text/html", PAGE], "/page.js": ["text/javascript", script] };
  const servedAt = (path) => (text) => {
    files[path] = ["text/javascript", text];
    return path;
  };
  const payloads = settings.rivals
    .filter((rival) => RIVALS[rival].engineInBundle)
    .reduce((all, rival) => withBundle(all, rival, servedAt(`/${rival}.js`)), prepared);
  files["/work"] = ["application/json", JSON.stringify([payloads, settings], bytesAsBase64)];
  return withServer(files, (url, server) => {
    const finished = resultsFrom(server);
    // A browser that fails to start never awaits this, and has the better error.
    finished.catch(() => {});
    return browser.visit(url, finished);
  });
}

export async function measureEach(browser, batches, settings) {
  const script = await bundle();
  const results = [];
  for (const payloads of batches) results.push(await measureInPage(browser, script, payloads, settings));
  return results;
}
