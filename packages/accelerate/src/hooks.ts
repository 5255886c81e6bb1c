/**
 * Node's `resolve` hook. There is no `load` hook, since with one the first releases that have hooks give every imported
 * CommonJS module a lesser `require`, with no `cache`.
 */

import { existsSync, readFileSync } from "node:fs";
import module from "node:module";
import { LIBRARIES, type Library } from "./libraries";
import { warnOnce } from "./warn";

type Resolve<Rest extends unknown[] = []> = (
  specifier: string,
  context: { conditions: Iterable<string> },
  ...rest: Rest
) => { url: string };

/** `module.registerHooks`, which the types of Node 20 lack. */
type RegisterHooks = (hooks: { resolve: Resolve<[next: Resolve]> }) => unknown;

/** The version of the package `name`, of which `url` is a file. */
function versionAt(url: string, name: string): string | undefined {
  if (!url.startsWith("file:")) return undefined;
  for (let folder = new URL(".", url); ; folder = new URL("..", folder)) {
    const file = new URL("package.json", folder);
    const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
    if (manifest.name === name) return manifest.version;
    if (new URL("..", folder).href === folder.href) return undefined;
  }
}

/** By the URL of a library's main module. */
const verdicts = new Map<string, boolean>();

function isSupported(url: string, name: string, { versions, supported }: Library): boolean {
  if (!verdicts.has(url)) {
    const version = versionAt(url, name) ?? "of unknown version";
    verdicts.set(url, versions.test(version));
    if (!verdicts.get(url)) warnOnce(`leaves ${name} ${version} alone: it supports ${supported}`);
  }
  return !!verdicts.get(url);
}

/** `dist` is the folder that has the stand-ins. */
export function accelerate(dist: URL): void {
  const { registerHooks } = module as { registerHooks?: RegisterHooks };
  if (!registerHooks) {
    warnOnce(`needs Node 22.15, 23.5 or later, and does nothing on ${process.version}`);
    return;
  }
  registerHooks({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context);
      const library = LIBRARIES.get(specifier);
      // Inside a `require` of an ES module, Node 22 may come here again with the `data:` URL that it was given.
      if (resolved.url.startsWith("data:")) return resolved;
      if (!library || !isSupported(resolved.url, specifier, library)) return resolved;
      return { ...resolved, url: library.replace(resolved.url, [...context.conditions].includes("import"), dist) };
    },
  });
}
