/** Finds and compiles `.proto` files where proto-loader would look for them. */

import { basename, dirname, isAbsolute, resolve } from "node:path";
import { compile, isImportPath, parseFile, type Rules, type Source } from "@wiretable/compiler";
import { nameUnder, type Reading } from "@wiretable/compiler/load";
import { importsOf, isBuiltIn, type Schema, SchemaError } from "@wiretable/runtime";
import { linkLeniently } from "./lenient/link";
import { settleNames } from "./lenient/names";
import { readMethodOptions, type WrittenOptions } from "./method-options";
import { BUNDLED } from "./names";
import type { Options } from "./options";

export interface Loaded {
  schema: Schema;
  writtenOptions: WrittenOptions;
  /** The names of the files, in the order in which proto-loader meets them. */
  order: readonly string[];
}

/** proto-loader has none of the rules that refuse what would work. */
const LENIENT_RULES: Rules = { link: linkLeniently, check() {} };

/** A file is sought in `includeDirs`, and then from the directory of the file that imports it. */
export function* loadFiles(entries: string | readonly string[], { includeDirs }: Options): Reading<Loaded> {
  if (includeDirs && !Array.isArray(includeDirs)) throw new TypeError("The includeDirs option must be an array");
  const roots = (includeDirs || []).map((directory) => resolve(directory));
  const sources = new Map<string, Source>();
  const namesByPath = new Map<string, string>();
  const order = new Set<string>();

  /** Descriptors need an import path for each file, however it was reached, and no two the same. */
  function nameOf(path: string, target: string): string {
    const under = (directory: string) => nameUnder(directory, path);
    const choices = [isImportPath(target) && target, ...roots.map(under), under(resolve()), basename(path)];
    return choices.find((name) => name && !sources.has(name) && !isBuiltIn(name)) || path;
  }

  /** Gives the name of the file, or undefined if there is none. */
  function* read(target: string, from: string): Reading<string | undefined> {
    const places = isAbsolute(target) ? [""] : [...roots, from];
    for (const path of BUNDLED.test(target) ? [] : places.map((place) => resolve(place, target))) {
      if (namesByPath.has(path)) return namesByPath.get(path);
      const text = yield path;
      if (text === undefined) continue;
      const name = nameOf(path, target);
      const source = parseFile(name, text, true);
      namesByPath.set(path, name);
      sources.set(name, source);
      order.add(name);
      for (const imports of [source.proto.dependency ?? [], source.proto.optionDependency ?? []]) {
        for (const [index, imported] of imports.entries()) {
          imports[index] = (yield* read(imported, dirname(path))) ?? missing(source, imported, dirname(path));
        }
      }
      return name;
    }
    const name = BUNDLED.exec(target)?.[0] ?? target;
    if (!isBuiltIn(name)) return undefined;
    order.add(name);
    return name;
  }

  const lookedIn = (from: string): string => `looked in ${[...roots, from].join(", ")}`;

  function missing(source: Source, imported: string, from: string): never {
    const at = source.importsAt[importsOf(source.proto).indexOf(imported)];
    return source.fail(`cannot find the import "${imported}"; ${lookedIn(from)}`, at);
  }

  const names: string[] = [];
  for (const entry of [entries].flat()) {
    const name = yield* read(entry, resolve());
    if (!name)
      throw new SchemaError(`cannot find the file${isAbsolute(entry) ? "" : `; ${lookedIn(resolve())}`}`, entry);
    names.push(name);
  }
  // Before `settleNames` drops those that are not declared.
  const writtenOptions = readMethodOptions(sources.values());
  settleNames(names, sources);
  return { schema: compile(names, sources, undefined, LENIENT_RULES), writtenOptions, order: [...order] };
}
