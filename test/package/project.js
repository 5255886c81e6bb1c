/** The project in which setup.js installed the packed package. */
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { inject } from "vitest";

/** `SCRATCH` holds the other two, and is removed after the run. Nothing is installed in it or above it. */
export const { scratch: SCRATCH, project: PROJECT, tarball: TARBALL } = inject("packed");

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A new folder of the project: a copy of the repository's folder `copy`, if given, and `files` (text by name). */
export function folderWith({ copy, files = {} }) {
  const folder = mkdtempSync(join(PROJECT, "app-"));
  const filter = (path) => basename(path) !== "node_modules";
  if (copy) cpSync(join(ROOT, copy), folder, { recursive: true, filter });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Lets `folder` import packages that are installed in the repository's folder `from`. */
export function linkPackages(folder, names, from = "test/node_modules") {
  for (const name of names) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(resolve(ROOT, from, name)), link);
  }
}

/** Gives what a program prints, or throws with all that it said. */
export async function run(command, args, options) {
  try {
    return (await promisify(execFile)(command, args, { maxBuffer: 2 ** 26, ...options })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Runs a `sh` example of the docs. The installed command is on the path, and npx fetches nothing. */
export function shell(script, cwd) {
  const PATH = join(PROJECT, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, npm_config_offline: "true", npm_config_yes: "false" };
  return run("bash", ["-e", "-o", "pipefail", "-c", script], { cwd, env });
}

/** Runs a script that prints JSON. */
export async function runNode(cwd, ...args) {
  return JSON.parse(await run(process.execPath, args, { cwd }));
}
