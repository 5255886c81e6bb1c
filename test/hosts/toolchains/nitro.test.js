/** Servers built by Nitro, with the settings of docs/hosts.md. Nuxt is built on `nitropack`. */
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../../package/project.js";
import { PROTOS, reportOf, reportSource } from "../../package/proto-app.js";
import { blocksOf } from "../../support/manual.js";
import { expectReport, GENERIC, SPECIALIZED } from "../payloads.js";
import { start } from "../start.js";
import { startWorkerd } from "../workerd.js";
import { ENV, projectWith, toolPath } from "./project.js";
import { TRANSCODE } from "./transcoding.js";

const route = (prelude, answer) => `import { defineEventHandler } from "h3";
  ${prelude}
  export default defineEventHandler(() => ${answer});`;

const FILES = {
  ...PROTOS,
  "package.json": '{ "type": "module" }',
  "nitro.config.js": blocksOf("docs/hosts.md", "js")
    .find((code) => code.includes("nitro.config"))
    .replace("wiretable()", 'wiretable({ int64: "string" })'),
  "report.js": reportSource(),
  "routes/probe.js": route('import { probe } from "../probe/probe.js";', "probe()"),
  "routes/proto.js": route('import { report } from "../report.js";', "JSON.parse(report)"),
  "routes/transcode.js": route(
    `import { parse } from "wiretable"; import { binaryToJson } from "wiretable/transcode"; ${TRANSCODE}`,
    "transcode()",
  ),
};

/** Nitro takes port 0 for none, so a free one is found first. */
async function startOnNode(output) {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const env = { ...ENV, HOST: "127.0.0.1", PORT: holder.address().port };
  await once(holder.close(), "close");
  return start(process.execPath, [join(output, "index.mjs")], { env, ready: /(http:[\w/.:]+)\s/ });
}

const PRESETS = [
  {
    preset: "cloudflare-module",
    engine: GENERIC,
    serve: (output) => startWorkerd(output, { main: "index.mjs", flags: ["nodejs_compat"] }),
  },
  { preset: "node-server", engine: SPECIALIZED, serve: startOnNode },
];

describe.each(["nitropack", "nitro"])("%s", (name) => {
  const cwd = projectWith(FILES);

  test.each(PRESETS)(
    "$preset: a run-time schema, a .proto import and the transcoder",
    async ({ preset, engine, serve }) => {
      await run(
        process.execPath,
        [toolPath(`${name}/dist/cli/index.mjs`), "build", "--preset", preset, "--compatibilityDate", "2026-01-01"],
        { cwd, env: ENV },
      );
      const origin = await serve(join(cwd, ".output/server"));
      const answerOf = async (path) => (await fetch(new URL(path, origin))).json();
      expect(await answerOf("proto")).toEqual(reportOf("js"));
      expectReport(await answerOf("probe"), engine);
      expect(await answerOf("transcode")).toEqual({ json: '{"text":"é"}', isStarted: true });
    },
  );
});
