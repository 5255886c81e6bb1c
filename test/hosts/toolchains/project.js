/** Projects that lie beside the tools that .ci/toolchains installed, since several of those follow no link. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { PROJECT, run } from "../../package/project.js";
import { appWith } from "../payloads.js";

export const { TOOLCHAINS } = process.env;
if (!TOOLCHAINS) throw new Error("run these tests by .ci/toolchains");

export const ENV = { ...process.env, NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: "1" };

export const toolPath = (path) => join(TOOLCHAINS, "node_modules", path);

export const runTool = (cwd, name, ...args) =>
  run(process.execPath, [toolPath(`.bin/${name}`), ...args], { cwd, env: ENV });

/** A project with the packed package, the programs of app/ in `probe/`, and `files` (text by path). */
export function projectWith(files) {
  const folder = mkdtempSync(join(TOOLCHAINS, "project-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  cpSync(join(PROJECT, "node_modules/wiretable"), join(folder, "node_modules/wiretable"), { recursive: true });
  cpSync(appWith({}), join(folder, "probe"), { recursive: true });
  for (const [path, text] of Object.entries({ "package.json": "{}", ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
