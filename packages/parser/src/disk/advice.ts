/** What to tell someone whose file is not where it was sought. This looks at the disk only after a load has failed. */

import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { GOOGLE_API_HINT, isGoogleApi } from "../hints";
import { isImportPath } from "../syntax/file";
import { nameUnder } from "./paths";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    // What cannot be listed gives no hint.
    return [];
  }
}

/** The path under `directory` that is `name` but for the case of its letters. It lists one directory for each part. */
function spellingIn(directory: string, name: string): string | undefined {
  const parts: string[] = [];
  for (const part of name.split("/")) {
    const matches = namesIn(join(directory, ...parts)).filter((other) => other.toLowerCase() === part.toLowerCase());
    if (!matches.length) return undefined;
    parts.push(matches.includes(part) ? part : matches[0]);
  }
  return parts.join("/") === name ? undefined : parts.join("/");
}

/** From the working directory, if it is under that. */
function shown(directory: string): string {
  const path = relative(resolve(), directory) || ".";
  return path.startsWith("..") ? directory : path;
}

/**
 * The end of a message. `places` are the directories that were searched. The directories above the `entries` are tried
 * as include directories, and so are those above the `importer` that lie within a place. No other is looked at.
 */
export function adviceOn(
  name: string,
  places: readonly string[],
  entries: readonly string[],
  importer?: string,
): string {
  const searched = `; looked in ${places.join(", ")}`;
  if (!isImportPath(name)) return searched;
  const spelling = places.map((directory) => spellingIn(directory, name)).find(Boolean);
  if (spelling) return `${searched}; did you mean "${spelling}"? The case of its letters differs`;
  const isWithin = (directory: string): boolean => places.some((place) => nameUnder(place, directory));
  const above = new Set([...(importer ? ancestorsOf(importer).filter(isWithin) : []), ...entries.flatMap(ancestorsOf)]);
  const root = [...above].find((directory) => !places.includes(directory) && isFile(join(directory, name)));
  if (root) return `${searched}; add "${shown(root)}" to includeDirs`;
  return isGoogleApi(name) ? `${searched}${GOOGLE_API_HINT}: add its directory to includeDirs` : searched;
}
