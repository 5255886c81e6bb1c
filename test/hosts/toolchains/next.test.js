/** Edge routes of Next.js, built and served locally. */
import { expect, test } from "vitest";
import { GENERIC } from "../payloads.js";
import { start } from "../start.js";
import { ENV, projectWith, runTool, TOOLCHAINS, toolPath } from "./project.js";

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

const folder = projectWith({
  "next.config.js": `module.exports = { turbopack: { root: ${JSON.stringify(TOOLCHAINS)} } };`,
  ...Object.fromEntries(Object.entries(ROUTES).map(([name, prelude]) => [`app/${name}/route.js`, route(prelude)])),
});

test.each(["--turbopack", "--webpack"])("built with %s: generic", async (bundler) => {
  await runTool(folder, "next", "build", bundler);
  const args = [toolPath(".bin/next"), "start", "--hostname", "127.0.0.1", "--port", "0"];
  const origin = await start(process.execPath, args, { cwd: folder, env: ENV, ready: /(http:[\w/.:]+).*Ready/s });
  for (const name of Object.keys(ROUTES)) {
    const answer = await (await fetch(`${origin}/${name}`)).json();
    expect.soft(answer, name).toEqual({ engine: GENERIC, bytes: [10, 2, 0xc3, 0xa9], note: { text: "é" } });
  }
});
