import { join } from "node:path";
import { PROJECT, run } from "./project.js";

/** Runs the installed `wiretable compile` in a folder of the project. */
export function compileIn(cwd, out, ...args) {
  const bin = join(PROJECT, "node_modules/wiretable/dist/cli.js");
  return run(process.execPath, [bin, "compile", ...args, "--out", out], { cwd });
}
