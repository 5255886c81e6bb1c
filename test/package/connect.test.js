/** The recipes of docs/connect.md, the types of `wiretable/connect`, and what its client costs a page. */
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { start } from "../hosts/start.js";
import { blocksOf, SHOP, textOf } from "../support/manual.js";
import { bundle, codeIn } from "./bundle.js";
import { compileWith } from "./compile.js";
import { folderWith, linkPackages, ROOT, run, runNode } from "./project.js";

/** Each names its file in its first line. */
const RECIPES = Object.fromEntries(blocksOf("docs/connect.md", "ts").map((code) => [/\w\S+/.exec(code)[0], code]));

const TRACKER = 'export { Tracker } from "./tracker/v1/tracker_pb.js";';

const cwd = folderWith({
  files: {
    ...SHOP,
    ...RECIPES,
    "tally.proto": textOf("test/service/tally.proto"),
    "connected.mts": textOf("test/package/consumer/connected.mts"),
    "alone.js": TRACKER,
    "calling.js": `${TRACKER} export { createClient, RpcError } from "wiretable/connect";`,
  },
});

beforeAll(async () => {
  linkPackages(cwd, ["@hono", "@tanstack"]);
  linkPackages(cwd, ["@types"], "node_modules");
  await compileWith(cwd, "--out-dir", ".", "shop.proto", "tally.proto");
  await compileWith(cwd, "--lean", "--out-dir", "lean", "tally.proto");
  const flags = ["--strict", "--target", "es2022", "--module", "nodenext", "--skipLibCheck"];
  await run(join(ROOT, "node_modules/.bin/tsc"), [...flags, ...Object.keys(RECIPES), "connected.mts"], { cwd });
});

const serving = (script) =>
  start(
    process.execPath,
    [
      "--input-type=module",
      "--eval",
      `${script}
    server.on("listening", () => console.log("port", server.address().port + ""));`,
    ],
    {
      cwd,
      env: { ...process.env, PORT: "0" },
      ready: /port (\d+)\n/,
    },
  );

const printedBy = (file, port) =>
  run(process.execPath, [file], {
    cwd,
    env: { ...process.env, API_URL: `http://127.0.0.1:${port}`, FORCE_COLOR: "0" },
  });

test("the manual's client calls its server", async () => {
  const port = await serving('import { server } from "./server.js";');
  expect(await printedBy("client.js", port)).toBe("Ada\ninvalid_argument Tea\n");
});

test("the recipe for TanStack Query prints its quote", async () => {
  const port = await serving(`import { createAdaptorServer } from "@hono/node-server";
    import { createHandler } from "wiretable/connect";
    import { Quotes } from "./shop_pb.js";
    const fetch = createHandler(Quotes, { getQuote: ({ lines: [line] }) => ({ totalCents: line.count * line.unitCents }) });
    const server = createAdaptorServer({ fetch }).listen(0, "127.0.0.1");`);
  expect(await printedBy("query.js", port)).toBe("3570n\n");
});

test("an RpcError of the CommonJS build is one to a handler of the other", async () => {
  const script = `import { createRequire } from "node:module";
    import { createHandler } from "wiretable/connect";
    import { Quotes } from "./shop_pb.js";
    const { RpcError } = createRequire(import.meta.url)("wiretable/connect");
    const handler = createHandler(Quotes, { getQuote: () => Promise.reject(new RpcError("not_found")) });
    const init = { method: "POST", headers: { "content-type": "application/proto" } };
    console.log(await (await handler(new Request("http://shop.test" + Quotes.getQuote.path, init))).text());`;
  expect(await runNode(cwd, "--input-type=module", "--eval", script)).toEqual({ code: "not_found" });
});

test("a client adds at most 4.9 KiB to a page, with neither the handler nor JSON", async ({ annotate }) => {
  await compileWith(cwd, "-I", join(ROOT, "bench/workloads"), "--out-dir", ".", "tracker/v1/tracker.proto");
  const alone = codeIn(await bundle("esbuild", cwd, ["alone.js"]));
  const calling = codeIn(await bundle("esbuild", cwd, ["calling.js"]));
  const [before, after] = [alone, calling].map((code) => gzipSync(code, { level: 9 }).length / 1024);
  await annotate(`${before.toFixed(2)} KiB, and ${after.toFixed(2)} with a client`);
  expect(after - before).toBeLessThanOrEqual(4.9);
  expect(["accept-post", "ignoreUnknownFields"].filter((word) => calling.includes(word))).toEqual([]);
});
