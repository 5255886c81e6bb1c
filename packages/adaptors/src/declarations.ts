/** Writes declarations where TypeScript looks for those of an import of a `.proto` file. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { FileModules, Links } from "@wiretable/codegen";
import { identityOf } from "./identity";

/** A file that is written again, though it is the same, would make a watcher start another build. */
function writeIfChanged(path: string, text: string, inputs: readonly string[]): void {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  const identity = identityOf(path);
  const input = identity && inputs.find((other) => identityOf(other) === identity);
  if (input) throw new Error(`cannot write the declarations: ${path} and the schema ${input} are the same file`);
  writeFileSync(path, text);
}

/** For the file `entry`, and for all that its declarations import. `inputs` are the paths of the schema's files. */
export function writeDeclarations(
  modules: FileModules,
  entry: string,
  pathOf: (fileName: string) => string,
  linksFrom: (path: string) => Links,
  inputs: readonly string[],
): void {
  // The loop also meets the files that it adds.
  const names = new Set([entry]);
  for (const name of names) {
    const path = pathOf(name);
    const links = linksFrom(path);
    if (!links.isDeclared(name)) continue;
    const module = (other: string): string => {
      names.add(other);
      return links.module(other);
    };
    writeIfChanged(path.replace(/\.proto$/, ".d.proto.ts"), modules.declarations(name, { ...links, module }), inputs);
  }
}
