/** Vite beyond a page's own code: its dependencies, and server-side rendering. They run on each major of Vite that is tested. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerd, WORKERD } from "../hosts/workerd.js";
import { bundle } from "./bundle.js";
import { folderWith, PROJECT, runNode } from "./project.js";
import { PROTOS, reportOf, reportSource, writeFiles } from "./proto-app.js";

const { default: wiretable } = await import(pathToFileURL(join(PROJECT, "node_modules/wiretable/dist/vite.js")));

/** A `.proto` import, and a schema that is read at run time. */
const BOTH = `${reportSource()}
  import { parse } from "wiretable";
  const Note = parse('syntax = "proto3"; message Note { string text = 1; }').message("Note");
  export const answer = { ...JSON.parse(report), note: Note.decode(Note.encode({ text: "é" })), on: Note.engine.name };`;

const ANSWER = reportOf("js", { note: { text: "é" }, on: "wasm" });

/** `own.js` has both itself. `main.js` takes them from a package, which lies above the root as in a workspace. */
function app() {
  const workspace = folderWith({});
  writeFiles(join(workspace, "node_modules/orders"), {
    ...PROTOS,
    "package.json": '{ "name": "orders", "version": "1.0.0", "type": "module", "exports": "./index.js" }',
    "index.js": BOTH,
  });
  return writeFiles(join(workspace, "web"), {
    ...PROTOS,
    "package.json": '{ "type": "module" }',
    "index.html": '<script type="module" src="/main.js"></script>',
    "main.js": 'export { answer } from "orders";',
    "own.js": BOTH,
    "worker.js": 'import { answer } from "orders"; export default { fetch: () => Response.json(answer) };',
  });
}

const configOf = (root, more, options = { int64: "string" }) => ({
  root,
  configFile: false,
  logLevel: "silent",
  plugins: [wiretable(options)],
  server: { middlewareMode: true, ws: false, watch: null },
  ...more,
});

function answerIn(root, path) {
  const script = `console.log(JSON.stringify((await import("./${path}")).answer))`;
  return runNode(root, "--input-type=module", "--eval", script);
}

export function testVite(vite) {
  test("a dependency is pre-bundled, and again when an option changes", async () => {
    const root = app();
    async function preBundled(options) {
      const server = await vite.createServer(configOf(root, {}, options));
      try {
        const { depsOptimizer } = server.environments.client;
        await depsOptimizer.scanProcessing;
        const { code } = await server.transformRequest("/main.js");
        await server.transformRequest(/"(\/node_modules\/\.vite\/deps\/orders\.js.*?)"/.exec(code)[1]);
        // What generated modules import is there from the start, so that the page is not reloaded for it.
        expect(Object.keys(depsOptimizer.metadata.optimized).sort()).toEqual(["orders", "wiretable/generated"]);
        return await answerIn(root, "node_modules/.vite/deps/orders.js");
      } finally {
        await server.close();
      }
    }
    expect(await preBundled({ int64: "string" })).toEqual(ANSWER);
    expect((await preBundled({ int64: "number" })).total.cents).toBe(5);
  });

  test.each([
    ["the application's own code", "own.js", {}],
    ["a dependency in noExternal", "main.js", { noExternal: ["orders"] }],
    ["all of them in noExternal", "main.js", { noExternal: true }],
    ["a pre-bundled dependency", "main.js", { noExternal: true, optimizeDeps: { include: ["orders"] } }],
  ])("server-side rendering, served and built: %s", async (_, entry, ssr) => {
    const root = app();
    const server = await vite.createServer(configOf(root, { ssr, optimizeDeps: { noDiscovery: true } }));
    onTestFinished(() => server.close());
    expect((await server.ssrLoadModule(`/${entry}`)).answer).toEqual(ANSWER);
    await vite.build(configOf(root, { ssr, build: { ssr: entry } }));
    expect(await answerIn(root, `dist/${entry}`)).toEqual(ANSWER);
  });

  test.skipIf(!WORKERD)(
    "server-side rendering for workerd has the kernel, if the package is left to the next bundler",
    async () => {
      const root = app();
      const ssr = {
        target: "webworker",
        noExternal: true,
        external: ["wiretable"],
        resolve: { conditions: ["workerd"] },
      };
      await vite.build(configOf(root, { ssr, build: { ssr: "worker.js" } }));
      const url = await startWorkerd(await bundle("workerd", root, ["dist/worker.js"]));
      expect(await (await fetch(url)).json()).toEqual(ANSWER);
    },
  );
}
