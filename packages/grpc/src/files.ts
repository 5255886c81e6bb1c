/** Finds and compiles `.proto` files where proto-loader would look for them. */

import { basename, dirname, isAbsolute, resolve } from "node:path";
import { compile, importLists, isDispensable, isImportPath, parseFile, type Source } from "@wiretable/parser";
import { adviceOn, nameUnder, type Reading } from "@wiretable/parser/load";
import { type Schema, SchemaError } from "@wiretable/runtime";
import { importsOf, isBuiltIn } from "@wiretable/runtime/descriptor";
import { readMethodOptions, type WrittenOptions } from "./method-options";
import { BUNDLED } from "./names";
import type { Options } from "./options";

export interface Loaded {
  schema: Schema;
  writtenOptions: WrittenOptions;
  /** The names of the files, in the order in which proto-loader meets them. */
  order: readonly string[];
}

/** Callers of proto-loader know a missing file by the code of the file system's error. */
function asMissing(error: Error): Error {
  return Object.assign(error, { code: "ENOENT" });
}

/** A file is sought in `includeDirs`, and then from the directory of the file that imports it. */
export function* loadFiles(entries: string | readonly string[], { includeDirs }: Options): Reading<Loaded> {
  if (includeDirs && !Array.isArray(includeDirs)) throw new TypeError("The includeDirs option must be an array");
  // Frameworks pass `[undefined]` for a setting that was left out.
  const roots = (includeDirs || []).flatMap((directory) => directory ?? []).map((directory) => resolve(directory));
  const sources = new Map<string, Source>();
  const namesByPath = new Map<string, string>();
  const order = new Set<string>();
  let entryPath = "";

  /** Descriptors need an import path for each file, however it was reached, and no two the same. */
  function nameOf(path: string, target: string): string {
    const under = (directory: string) => nameUnder(directory, path);
    const choices = [isImportPath(target) && target, ...roots.map(under), under(resolve()), basename(path)];
    return choices.find((name) => name && !sources.has(name) && !isBuiltIn(name)) || path;
  }

  /** Gives the name of the file, or undefined if there is none. */
  function* read(target: string, from: string, isEntry = false): Reading<string | undefined> {
    const places = isAbsolute(target) ? [""] : [...roots, from];
    for (const path of BUNDLED.test(target)
      ? []
      : places.map((place) => resolve(place, target.replaceAll("\\", "/")))) {
      if (namesByPath.has(path)) return namesByPath.get(path);
      const text = yield path;
      if (text === undefined) continue;
      if (isEntry) entryPath = path;
      const name = nameOf(path, target);
      const source = parseFile(name, text, true);
      namesByPath.set(path, name);
      sources.set(name, source);
      order.add(name);
      for (const imports of importLists(source.proto)) {
        for (const [index, imported] of imports.entries()) {
          imports[index] = (yield* read(imported, dirname(path))) ?? missing(source, imported, path);
        }
      }
      return name;
    }
    const name = BUNDLED.exec(target)?.[0] ?? target;
    if (!isBuiltIn(name)) return undefined;
    order.add(name);
    return name;
  }

  /** Returns the import as it is, if the file can do without it. */
  function missing(source: Source, imported: string, path: string): string {
    const index = importsOf(source.proto).indexOf(imported);
    if (isDispensable(source.proto, index)) return imported;
    const advice = adviceOn(imported, [...new Set([...roots, dirname(path)])], [entryPath], path);
    const problem = `cannot find the import "${imported}"${advice}`;
    throw asMissing(source.explain(problem, source.importsAt[index]));
  }

  const names: string[] = [];
  for (const entry of [entries].flat()) {
    const name = yield* read(entry, resolve(), true);
    if (!name) {
      const advice = isAbsolute(entry) ? "" : adviceOn(entry, [...roots, resolve()], []);
      throw asMissing(new SchemaError(`cannot find the file${advice}`, entry));
    }
    names.push(name);
  }
  const writtenOptions = readMethodOptions(sources.values());
  return { schema: compile(names, sources, { lenient: true, skipsRules: true }), writtenOptions, order: [...order] };
}
