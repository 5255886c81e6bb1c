/** Serves a folder on loopback. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

export const STRICT = "script-src 'self'";
export const WASM_ALLOWED = `${STRICT} 'wasm-unsafe-eval'`;

/** A page has `SharedArrayBuffer` only with these. */
export const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

export const html = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

const TYPES = { js: "text/javascript", html: "text/html" };

/**
 * Returns `{ origin, fetched, show, close }`. After `show(script, query)`, which returns its address, the page at `/` runs
 * `script`. Then `query.policy` goes on every response, since a worker takes its policy from its script. `routes` has
 * further handlers, by path.
 */
export async function serve(folder, routes = {}) {
  const fetched = [];
  let page = "";
  let policy = {};
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = join(folder, pathname);
    const send = (type, body) => response.writeHead(200, { "content-type": type, ...ISOLATED, ...policy }).end(body);
    fetched.push(pathname);
    response.setHeader("cache-control", "no-store");
    if (Object.hasOwn(routes, pathname)) routes[pathname](request, response);
    else if (pathname === "/") send("text/html", page);
    else if (existsSync(path)) send(TYPES[pathname.split(".").pop()] ?? "text/plain", readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  function show(script, query = {}) {
    page = html(script);
    policy = query.policy ? { "content-security-policy": query.policy } : {};
    return `${origin}/?${new URLSearchParams(query)}`;
  }
  return { origin, fetched, show, close: () => server.close().closeAllConnections() };
}
