/** `wiretable/connect` on each host: the client in browsers and a worker, and the handler on servers. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { Code, ConnectError } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bundle } from "../package/bundle.js";
import { ASYNC_HANDLERS } from "../service/handlers.js";
import { connectAppWith, expectServed, PeerLabel, PeerTally } from "./connect-app.js";
import { findHost } from "./find.js";
import { html, STRICT } from "./site.js";
import { start } from "./start.js";
import { startWorkerd, WORKERD } from "./workerd.js";

const HANDLER = 'import { handlerWith } from "./handler.js"; const fetch = handlerWith({ gzipMinBytes: 1024 });';
const CALLS = 'import { callAll } from "./calls.js";';

const folder = await connectAppWith({
  "deno.js": `${HANDLER} Deno.serve({ hostname: "127.0.0.1", port: 0 }, fetch);`,
  "bun.js": `${HANDLER} console.log(Bun.serve({ hostname: "127.0.0.1", port: 0, fetch }).url.href);`,
  "worker.js": `${HANDLER} ${CALLS} export default {
    fetch: async (request) => request.method === "PUT" ? Response.json(await callAll(await request.text())) : fetch(request),
  };`,
  // It answers with the number of compressed bytes that the host's own decompressor was given.
  "counting.js": `${HANDLER} let taken = 0;
    const { pipeThrough } = ReadableStream.prototype;
    ReadableStream.prototype.pipeThrough = function (decompressor) {
      const transform = (chunk, controller) => { taken += chunk.length; controller.enqueue(chunk); };
      return pipeThrough.call(pipeThrough.call(this, new TransformStream({ transform })), decompressor);
    };
    export default { fetch: async (request) => Response.json({ status: (await fetch(request)).status, taken }) };`,
  "page.js": `${CALLS} const report = await callAll(location.origin).catch((error) => \`\${error}\`);
    await fetch("/report", { method: "POST", body: JSON.stringify(report) });`,
});

describe("the handler", () => {
  const env = {
    ...process.env,
    DENO_NO_UPDATE_CHECK: "1",
    DENO_DIR: `${folder}/.deno`,
    DO_NOT_TRACK: "1",
    NO_COLOR: "1",
  };

  test.for([
    ["deno", ["run", "--cached-only", "--no-prompt", "--allow-net=127.0.0.1"]],
    ["bun", ["--no-install"]],
  ])("in %s", async ([name, args], { skip }) => {
    const path = findHost(name) ?? skip();
    await expectServed(await start(path, [...args, `${name}.js`], { cwd: folder, env, ready: /(http:[\d/.:]+)\// }));
  });

  test.skipIf(!WORKERD)("in workerd, where it stops inflating a message soon after the limit", async () => {
    const url = await startWorkerd(await bundle("workerd", folder, [{ in: "counting.js", out: "worker" }]));
    const headers = { "content-type": "application/proto", "content-encoding": "gzip" };
    const body = gzipSync(Buffer.alloc(2 ** 26));
    const { status, taken } = await (await fetch(`${url}tally.Tally/Next`, { method: "POST", headers, body })).json();
    expect(status).toBe(429);
    expect(taken).toBeGreaterThan(0);
    expect(taken).toBeLessThan(body.length / 3);
  });

  test.skipIf(!WORKERD)("in workerd", async () => {
    await expectServed((await startWorkerd(await bundle("workerd", folder, ["worker.js"]))).slice(0, -1));
  });
});

/** One whole message, in the form that the request asks for. */
const messageFor = ({ headers }) =>
  Buffer.of(...(headers["content-type"] === "application/proto" ? [] : [0, 0, 0, 0, 2]), 8, 1);

const breakOff = (headers) => (request, response) =>
  response
    .writeHead(200, { "content-type": request.headers["content-type"], ...headers })
    .write(messageFor(request), () => request.socket.end());

/** By the first part of the path. */
const FAULTS = {
  cut: breakOff({}),
  short: breakOff({ "content-length": 100 }),
  page: (_, response) => response.writeHead(502, { "content-type": "text/html" }).end("<h1>Sorry</h1>"),
  redirect: ({ url }, response) => response.writeHead(307, { location: url.replace("/redirect", "") }).end(),
  hangUp: ({ socket }) => socket.destroy(),
  silent() {},
};

/** Connect's server, with the faults and `routes` beside it. `left` has an entry for each stream that was cancelled. */
async function serveCalls(routes) {
  const left = [];
  const methods = {
    next(count) {
      if (count.value >= 0) return ASYNC_HANDLERS.next(count);
      throw new ConnectError("No 語", Code.NotFound, {}, [{ desc: PeerLabel, value: count.label }]);
    },
    async *upTo(count, { signal }) {
      if (count.value >= 0) return yield* ASYNC_HANDLERS.upTo(count);
      signal.addEventListener("abort", () => left.push(true));
      yield { value: 1n };
      await once(signal, "abort");
    },
  };
  const peer = connectNodeAdapter({ routes: (router) => router.service(PeerTally, methods), compressMinBytes: 1 });
  const listeners = { ...FAULTS, ...routes };
  const server = createServer((request, response) => (listeners[request.url.split("/")[1]] ?? peer)(request, response));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `127.0.0.1:${server.address().port}`, left };
}

const ANSWER = {
  next: ["1152921504606846977", true],
  upTo: [1, 2, 3],
  failure: ["not_found", "No 語", [{ text: "why" }]],
};

const REPORT = {
  answers: [ANSWER, ANSWER, ANSWER],
  cut: ["unavailable", "unavailable"],
  short: ["unavailable", "unavailable"],
  page: ["unavailable", "unavailable"],
  redirect: ["unknown", "unknown"],
  hangUp: ["unavailable", "unavailable"],
  left: [1],
  late: "deadline_exceeded",
};

const expectLeft = (left) => vi.waitFor(() => expect(left).toHaveLength(2), { timeout: 30_000 });

describe("the client", () => {
  test.for([
    ["Chromium", ["chromium"], () => import("../../bench/hosts/chromium.js")],
    ["Firefox", ["firefox"], () => import("../../bench/hosts/firefox.js")],
    ["WebKit", ["minibrowser", "xvfb"], () => import("../../bench/hosts/webkit.js")],
  ])("in %s, with neither eval nor WebAssembly", async ([name, programs, load], { skip }) => {
    if (!programs.every(findHost)) skip();
    const script = readFileSync(join(await bundle("esbuild", folder, ["page.js"]), "page.js"));
    const sending = (type, body) => (_, response) =>
      response.writeHead(200, { "content-type": type, "content-security-policy": STRICT }).end(body);
    let report;
    const reported = new Promise((resolve) => {
      report = (request, response) => resolve(json(request).finally(() => response.end()));
    });
    const { address, left } = await serveCalls({
      "": sending("text/html", html("/page.js")),
      "page.js": sending("text/javascript", script),
      report,
    });
    // The streams must be seen to end while the browser still runs.
    await (await load()).visit(
      `http://${address}/`,
      reported.then(() => expectLeft(left)),
    );
    // WebKitGTK takes a chunked body that breaks off for a whole one. So only a missing end frame shows it.
    const cut = (unary) => (name === "WebKit" ? { ...REPORT, cut: [unary, "internal"] } : REPORT);
    expect(await reported).toEqual({ connect: cut(expect.any(String)), "grpc-web": cut("internal") });
  });

  test.skipIf(!WORKERD)("in workerd", async () => {
    const { address, left } = await serveCalls({});
    const url = await startWorkerd(await bundle("workerd", folder, ["worker.js"]), { outbound: address });
    const response = await fetch(url, { method: "PUT", body: `http://${address}` });
    expect(await response.json()).toEqual({ connect: REPORT, "grpc-web": REPORT });
    await expectLeft(left);
  });
});
