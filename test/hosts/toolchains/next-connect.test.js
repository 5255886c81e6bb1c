/** A handler as a route of Next.js, on both of its runtimes. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { connectAppWith, expectServed } from "../connect-app.js";
import { start } from "../start.js";
import { ENV, projectWith, runTool, TOOLCHAINS, toolPath } from "./project.js";

const RUNTIMES = ["nodejs", "edge"];

const route = (runtime) => `import { handlerWith } from "../../../rpc/handler.js";
  export const runtime = "${runtime}";
  const handler = handlerWith({ prefix: "/${runtime}" });
  export { handler as GET, handler as POST };`;

const folder = projectWith({
  "next.config.js": `module.exports = { turbopack: { root: ${JSON.stringify(TOOLCHAINS)} } };`,
  ...Object.fromEntries(RUNTIMES.map((runtime) => [`app/${runtime}/[...method]/route.js`, route(runtime)])),
});

test("Connect's clients call it", async () => {
  cpSync(await connectAppWith({}), join(folder, "rpc"), { recursive: true });
  await runTool(folder, "next", "build");
  const args = [toolPath(".bin/next"), "start", "--hostname", "127.0.0.1", "--port", "0"];
  const origin = await start(process.execPath, args, { cwd: folder, env: ENV, ready: /(http:[\w/.:]+).*Ready/s });
  for (const runtime of RUNTIMES)
    await expectServed(`${origin}/${runtime}`, { hasGzip: runtime !== "edge", keepsLength: false });
});
