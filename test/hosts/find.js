/** Finds the programs that `pnpm install` does not bring. */
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const RUNTIMES = fileURLToPath(new URL("runtimes/node_modules", import.meta.url));

export const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/** Debian keeps WebKitGTK's browser off the path, in a folder that is named for the architecture. */
const inLibraries = (path) =>
  existsSync("/usr/lib") ? readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder, path)) : [];

/** An environment variable overrides the search. */
export const placesOf = (variable, places) => (process.env[variable] ? [process.env[variable]] : places);

export const PLACES = {
  node20: [join(RUNTIMES, "node20/bin/node")],
  node22: [join(RUNTIMES, "node22/bin/node")],
  node24: [join(RUNTIMES, "node24/bin/node")],
  deno: [join(RUNTIMES, ".bin/deno")],
  bun: [join(RUNTIMES, ".bin/bun")],
  workerd: [join(RUNTIMES, ".bin/workerd")],
  npm10: [join(RUNTIMES, "npm10/bin/npm-cli.js")],
  npm12: [join(RUNTIMES, "npm12/bin/npm-cli.js")],
  chromium: placesOf("CHROMIUM", onPath("chromium")),
  firefox: placesOf("FIREFOX", onPath("firefox-esr", "firefox")),
  minibrowser: placesOf(
    "MINIBROWSER",
    ["4.1", "4.0"].flatMap((api) => inLibraries(`webkit2gtk-${api}/MiniBrowser`)),
  ),
  xvfb: placesOf("XVFB", onPath("Xvfb")),
  git: onPath("git"),
};

/** The path of a program. If it is absent: undefined, for the tests to skip, but with `CI=true` a failure. */
export function findHost(name) {
  const path = PLACES[name].find(existsSync);
  if (path) return path;
  const absent = `${name} is absent${name === "git" ? "" : " (.ci/install-hosts.sh installs it)"}`;
  if (process.env.CI === "true") throw new Error(absent);
  process.stderr.write(`skipped: ${absent}\n`);
}
