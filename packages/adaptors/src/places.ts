/** Where the files are that a module imports, and how it names them. */

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isFile, nameUnder } from "@wiretable/parser/load";
import { isBuiltIn } from "@wiretable/runtime/descriptor";

/** The folder of the installed package's scripts. */
const DIST = /* @__PURE__ */ dirname(/* @__PURE__ */ fileURLToPath(import.meta.url));

/** A tool wants a file for each module, so the package has an empty one for each built-in file. */
const STAND_INS = /* @__PURE__ */ join(DIST, "built-in");

export const standInFor = (fileName: string): string => join(STAND_INS, fileName);

/** The name of the built-in file that `path` stands for, if there is one. */
export function builtInAt(path: string): string | undefined {
  const name = nameUnder(STAND_INS, path);
  return name && isBuiltIn(name) ? name : undefined;
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/**
 * Each file is compiled alone, and one that lies deep in a tree names its imports from the top of that tree. So by default
 * the folders above it are searched too.
 */
export function searchPath(path: string, includeDirs: readonly string[], root: string): string[] {
  if (includeDirs.length) return includeDirs.map((directory) => resolve(root, directory));
  // In a workspace, an installed package may lie above the root.
  const above = foldersAbove(path).filter((folder) => nameUnder(root, folder) || isInPackage(dirname(folder)));
  return [...new Set([dirname(path), ...above, root])];
}

/**
 * The default search. Each file finds its imports from its own folder up, as it does when its own module is compiled. So a
 * file beside the entry hides nothing from one in another folder.
 */
export class NearestFirst {
  private readonly searches: [name: string, folders: string[]][] = [];

  constructor(private readonly root: string) {}

  readonly placesNear = (importer: string, name: string): string[] => {
    // A file that imports its own name means one further up.
    const folders = searchPath(importer, [], this.root).filter((folder) => resolve(folder, name) !== importer);
    this.searches.push([name, folders]);
    return folders;
  };

  /** The end of the message of a fault, which may come from taking the wrong one of two files. */
  advice(): string {
    for (const [name, folders] of this.searches) {
      const [taken, hidden] = folders.map((folder) => resolve(folder, name)).filter(isFile);
      if (hidden) return `; "${name}" was taken as ${taken}: if you mean ${hidden}, set includeDirs`;
    }
    return "";
  }
}

export function specifierOf(target: string, importer: string): string {
  const path = relative(dirname(importer), target);
  return (isAbsolute(path) || path.startsWith(`..${sep}`) ? path : `./${path}`).replaceAll(sep, "/");
}

/** A file outside the project, as in a shared folder of schemas, may have no way to the package but its path. */
export function runtimeSpecifier(entry: string | undefined, importer: string): string {
  const isInstalled = foldersAbove(importer).some((folder) => existsSync(join(folder, "node_modules/wiretable")));
  if (isInstalled || process.versions.pnp) return entry ? `wiretable/${entry}` : "wiretable";
  return specifierOf(join(DIST, `${entry ?? "index"}.js`), importer);
}

/** Nothing is written into installed packages. */
export const isInPackage = (path: string): boolean => path.split(sep).includes("node_modules");
