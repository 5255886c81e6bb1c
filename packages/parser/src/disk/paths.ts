/** From paths on disk to import paths. */

import { isAbsolute, relative, sep } from "node:path";
import { isImportPath } from "../syntax/file";

/** The import path of a file, if it is under the directory. */
export function nameUnder(directory: string, path: string): string | undefined {
  const name = relative(directory, path).replaceAll(sep, "/");
  return isImportPath(name) && !isAbsolute(name) ? name : undefined;
}
