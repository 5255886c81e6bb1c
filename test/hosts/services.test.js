/** gRPC-Web from a browser and from a worker, to Connect's server. Over `fetch`, only a response can be a stream. */
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { bundle } from "../package/bundle.js";
import { folderWith, linkPackages, shell } from "../package/project.js";
import { connectService, serveConnect } from "../service/connect.js";
import { ASYNC_HANDLERS, SOURCE } from "../service/tally.js";
import { CHROMIUM, launch } from "./browser.js";
import { startWorkerd, WORKERD } from "./workerd.js";

const CALLS = `import { createChannel, createClient } from "nice-grpc-web";
  async function call(origin) {
    const client = createClient(Tally, createChannel(origin));
    const { value, label } = await client.next({ value: 2n ** 60n, label: { text: "語" } });
    const counted = [];
    for await (const count of client.upTo({ value: 3 })) counted.push(Number(count.value));
    const failure = await client.next({ label: { text: 1 } }).catch((error) => error.message);
    const { name, specialized } = Tally.next.responseType.engine;
    return { next: [String(value), label.text], counted, failure, engine: { name, specialized } };
  }
  globalThis.call = call;
  export default { fetch: async (request) => Response.json(await call(await request.text())) };`;

const AT_RUN_TIME = `import { parse } from "wiretable"; import { serviceDefinition } from "wiretable/service";
  const Tally = serviceDefinition(parse(${JSON.stringify(readFileSync(join(SOURCE.includeDir, SOURCE.entry), "utf8"))}).service("tally.Tally"));`;

const COMPILED = 'import { Tally } from "./tally-module.js";';

describe.each([
  { name: "a run-time schema", prelude: AT_RUN_TIME, engine: { name: "wasm", specialized: false } },
  { name: "a compiled module", prelude: COMPILED, flags: "", engine: { name: "js", specialized: true } },
  {
    name: "one with the kernel",
    prelude: COMPILED,
    flags: "--engine wasm",
    engine: { name: "wasm", specialized: true },
  },
  { name: "a lean module", prelude: COMPILED, flags: "--lean", engine: { name: "js", specialized: true } },
])("a definition from $name", ({ prelude, flags, engine }) => {
  const expected = {
    next: ["1152921504606846977", "語"],
    counted: [1, 2, 3],
    failure: expect.stringContaining("tally.Count.label.text"),
    engine,
  };

  async function setUp(bundler) {
    const folder = folderWith({ copy: "test/service", files: { "worker.js": prelude + CALLS } });
    linkPackages(folder, ["nice-grpc-web"]);
    if (prelude === COMPILED) await shell(`wiretable compile ${flags} --out tally-module.js tally.proto`, folder);
    const output = await bundle(bundler, folder, ["worker.js"]);
    const script = readFileSync(
      join(
        output,
        readdirSync(output).find((name) => name.endsWith(".js")),
      ),
      "utf8",
    );
    const page = (_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(`<script type="module">${script}</script>`);
    const { server, address } = await serveConnect(
      createServer,
      connectService(SOURCE, "tally.Tally"),
      ASYNC_HANDLERS,
      page,
    );
    onTestFinished(() => server.close().closeAllConnections());
    return { output, address };
  }

  test.skipIf(!CHROMIUM)("in Chromium", async () => {
    const { address } = await setUp("esbuild");
    const browser = await launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`http://${address}/`);
    expect(await page.evaluate("call(location.origin)")).toEqual(expected);
  });

  test.skipIf(!WORKERD)("in workerd", async () => {
    const { output, address } = await setUp("workerd");
    const url = await startWorkerd(output, { outbound: address });
    expect(await (await fetch(url, { method: "POST", body: `http://${address}` })).json()).toEqual(expected);
  });
});
