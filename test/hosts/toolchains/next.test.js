/** Edge routes of Next.js, built and served locally. */
import { expect, test } from "vitest";
import { GENERIC, jsBecause } from "../payloads.js";
import { start } from "../start.js";
import { ENV, projectWith, runTool, TOOLCHAINS, toolPath } from "./project.js";
import { TRANSCODE } from "./transcoding.js";

const ROUTES = {
  import: 'import { parse } from "wiretable";',
  require: 'const { parse } = require("wiretable");',
  "import-kernel": `import { parse, useKernel } from "wiretable";
    import kernel from "wiretable/kernel.wasm?module";
    useKernel(kernel);`,
  "require-kernel": `import kernel from "wiretable/kernel.wasm?module";
    const { parse, useKernel } = require("wiretable");
    useKernel(kernel);`,
};

const route = (prelude) => `${prelude}
  export const runtime = "edge";
  const Note = parse('syntax = "proto3"; message Note { string text = 1; }').message("Note");
  export function GET() {
    const bytes = Note.encode({ text: "é" });
    return Response.json({ engine: Note.engine, bytes: [...bytes], note: Note.decode(bytes) });
  }`;

const TRANSCODING_ROUTES = {
  "import-transcode": 'import { parse } from "wiretable"; import { binaryToJson } from "wiretable/transcode";',
  "require-transcode":
    'const { parse } = require("wiretable"); const { binaryToJson } = require("wiretable/transcode");',
};

const transcodingRoute = (prelude) => `${prelude}
  export const runtime = "edge";
  ${TRANSCODE}
  export const GET = () => Response.json(transcode());`;

const filesOf = (routes, write) =>
  Object.fromEntries(Object.entries(routes).map(([name, prelude]) => [`app/${name}/route.js`, write(prelude)]));

const folder = projectWith({
  "next.config.js": `module.exports = { turbopack: { root: ${JSON.stringify(TOOLCHAINS)} } };`,
  ...filesOf(ROUTES, route),
  ...filesOf(TRANSCODING_ROUTES, transcodingRoute),
});

/** Turbopack makes a module that imports WebAssembly asynchronous, so `require` does not get it. */
test.each(["--turbopack", "--webpack"])("built with %s", async (bundler) => {
  await runTool(folder, "next", "build", bundler);
  const args = [toolPath(".bin/next"), "start", "--hostname", "127.0.0.1", "--port", "0"];
  const origin = await start(process.execPath, args, { cwd: folder, env: ENV, ready: /(http:[\w/.:]+).*Ready/s });
  for (const name of Object.keys(ROUTES)) {
    const answer = await (await fetch(`${origin}/${name}`)).json();
    const engine = name === "require" && bundler === "--turbopack" ? jsBecause(/WebAssembly/) : GENERIC;
    expect.soft(answer, name).toEqual({ engine, bytes: [10, 2, 0xc3, 0xa9], note: { text: "é" } });
  }
  for (const name of Object.keys(TRANSCODING_ROUTES)) {
    const answer = await (await fetch(`${origin}/${name}`)).json();
    const isStarted = name === "import-transcode" || bundler === "--webpack";
    expect.soft(answer, name).toEqual({ json: '{"text":"é"}', isStarted });
  }
});
