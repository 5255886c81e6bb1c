import { join } from "node:path";
import { PROJECT, run } from "./project.js";

/** Runs the installed `wiretable compile` in a folder of the project. */
export function compileWith(cwd, ...args) {
  return run(process.execPath, [join(PROJECT, "node_modules/wiretable/dist/cli.js"), "compile", ...args], { cwd });
}

/** The same, to one module. */
export const compileIn = (cwd, out, ...args) => compileWith(cwd, ...args, "--out", out);
