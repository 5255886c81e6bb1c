/** Schemas from files on disk. With disk/, the only part of the compiler that needs Node. */

import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isLenient, type Schema, SchemaError, type SchemaOptions } from "@wiretable/runtime";
import { isBuiltIn, LENIENT_HINT } from "@wiretable/runtime/descriptor";
import { compile, type Sources } from "./compile";
import { adviceOn, isFile } from "./disk/advice";
import { nameUnder } from "./disk/paths";
import { type Reading, readAll, readAllSync } from "./disk/read";
import { dropCopiesOfBuiltIns } from "./lenient/copies";
import { builtInAtEnd, importLists } from "./lenient/imports";
import { isImportPath, parseFile } from "./syntax/file";
import type { Source } from "./syntax/source";

export { adviceOn, isFile, nameUnder, type Reading, readAll, readAllSync };

/** The options of `load` and `loadSync` from `wiretable/node`. */
export interface LoadOptions extends SchemaOptions {
  /**
   * The directories in which imports are sought, in this order, like protoc's `-I`. Default: the directory of each file
   * that is asked for, then the working directory.
   */
  includeDirs?: readonly Path[];
}

/** A path, or a `file:` URL. The global `URL` is not named, since not every project has its type. */
type Path = string | { readonly href: string };

function toPath(path: Path): string {
  return typeof path === "string" && !path.startsWith("file://") ? path : fileURLToPath(path as URL);
}

/** A schema does not keep the text of its files. */
interface Loaded {
  schema: Schema;
  sources: Sources;
}

/** For a tool that compiles each file alone, and must find the same imports for it whichever file is the entry. */
export interface Search {
  /** Where the file at the path `importer` looks for `name` before `includeDirs`. So one name may mean several files. */
  placesNear?(importer: string, name: string): readonly string[];
  /** Is given the path of each file under its name in the schema, even if the load fails. */
  readonly pathsByName?: Map<string, string>;
}

export function* loadFiles(
  paths: Path | readonly Path[],
  options: LoadOptions = {},
  { placesNear, pathsByName = new Map() }: Search = {},
): Reading<Loaded> {
  const lenient = isLenient(options, { includeDirs: true });
  const includeDirs = options.includeDirs ?? [];
  if (!Array.isArray(includeDirs)) throw new TypeError("includeDirs must be an array of paths");
  const entries = [paths].flat().map(toPath);
  const roots = includeDirs.length ? includeDirs.map((directory) => resolve(toPath(directory))) : undefined;
  const besideEntries = roots ? [] : [...new Set(entries.map((entry) => dirname(resolve(entry))))];
  const places = roots ?? [...new Set([...besideEntries, resolve()])];
  const sources = new Map<string, Source>();
  /** A file that is reached under two names keeps the first, so that it is declared once. */
  const namesByPath = new Map<string, string>();
  /** The files that only the lenient mode finds. protoc has no say in what their imports mean. */
  const strays = new Set<string>();
  /** The imports that `refuseAmbiguous` has read, since many files have the same ones. */
  const [checkedNearEntry, checkedElsewhere] = [new Set<string>(), new Set<string>()];

  /** The file is named by its path if another has the name that is wanted. */
  function* read(wanted: string, path: string): Reading<string | undefined> {
    if (!namesByPath.has(path)) {
      const text = yield path;
      if (text === undefined) return;
      const name = sources.has(wanted) ? path : wanted;
      pathsByName.set(name, path);
      sources.set(name, parseFile(name, text, lenient));
      namesByPath.set(path, name);
    }
    return namesByPath.get(path);
  }

  /**
   * All files share one set of names, so a name cannot mean a different file for each entry. Nor may a file beside an
   * entry hide that of the working directory from an importer in another folder.
   */
  function* refuseAmbiguous(name: string, importer: Source): Reading<void> {
    const path = pathsByName.get(importer.proto.name) as string;
    const isNearEntry = besideEntries.some((directory) => nameUnder(directory, path));
    const directories = isNearEntry ? besideEntries : places;
    const checked = isNearEntry ? checkedNearEntry : checkedElsewhere;
    if (roots || directories.length < 2 || checked.has(name)) return;
    checked.add(name);
    const byText = new Map<string, string>();
    for (const directory of directories) {
      const text = yield resolve(directory, name);
      if (text !== undefined && !byText.has(text)) byText.set(text, directory);
    }
    if (byText.size < 2) return;
    const remedy = isNearEntry ? "load the entries apart, or give includeDirs" : "give includeDirs";
    throw new SchemaError(`this import is in ${[...byText.values()].join(" and in ")}; ${remedy}`, name);
  }

  /** An entry has no `importer`. */
  function* readImport(name: string, importer?: Source): Reading<string | undefined> {
    if (importer) yield* refuseAmbiguous(name, importer);
    if (sources.has(name) && !strays.has(name)) return name;
    for (const directory of places) {
      const found = yield* read(name, resolve(directory, name));
      if (found) return found;
    }
  }

  /** A second copy of a file is taken for the first, since it would declare everything twice. */
  function* readNear({ proto }: Source, name: string): Reading<string | undefined> {
    if (!placesNear || !isImportPath(name) || isBuiltIn(name)) return;
    for (const directory of placesNear(pathsByName.get(proto.name) as string, name)) {
      const path = resolve(directory, name);
      const text = yield path;
      if (text !== undefined) return text === sources.get(name)?.source ? name : yield* read(name, path);
    }
  }

  const nameOf = (path: string, directories: string[]): string =>
    directories.map((directory) => nameUnder(directory, path)).find(Boolean) ?? basename(path);

  function* readStray(path: string): Reading<string | undefined> {
    const isNew = !namesByPath.has(path);
    const name = nameOf(path, places);
    const found = yield* read(isBuiltIn(name) ? path : name, path);
    if (found && isNew) strays.add(found);
    return found;
  }

  /** protobufjs takes an import from the directory of the file that has it, and proto-loader from includeDirs first. */
  function* readLeniently(source: Source, target: string): Reading<string | undefined> {
    const { name } = source.proto;
    const from = (directory: string): string => resolve(directory, target.replaceAll("\\", "/"));
    const beside = from(dirname(pathsByName.get(name) as string));
    if (!isImportPath(target)) {
      const found: string[] = [];
      for (const path of new Set([beside, ...(roots ?? []).map(from)]))
        if ((yield path) !== undefined) found.push(path);
      if (found[0] === beside && found[1])
        source.fail(`this import could be ${beside} or ${found[1]}`, source.importAt(target));
      return found.length ? yield* readStray(found[0]) : builtInAtEnd(target);
    }
    const usual = (!roots && strays.has(name) && (yield* readStray(beside))) || (yield* readImport(target, source));
    if (usual || isBuiltIn(target)) return usual;
    const found = (yield* readStray(beside)) ?? builtInAtEnd(target);
    if (found) source.tolerate(`cannot find the import "${target}"; taken as "${found}"`, source.importAt(target));
    return found;
  }

  function adviseOn(name: string, importer?: string): string {
    if (!importer) return adviceOn(name, places, []);
    const path = pathsByName.get(importer) as string;
    const entryPaths = names.flatMap((entry) => pathsByName.get(entry) ?? []);
    const isTolerable = !lenient && (builtInAtEnd(name) || isFile(resolve(dirname(path), name)));
    return adviceOn(name, places, entryPaths, path) + (isTolerable ? LENIENT_HINT : "");
  }

  /** An entry is an import path, or else a path on disk. */
  function* readEntry(entry: string): Reading<string> {
    const imported = roots && isImportPath(entry) && (yield* readImport(entry));
    if (imported) return imported;
    const path = resolve(entry);
    const found = yield* read(nameOf(path, roots ?? [resolve()]), path);
    if (!found && !isImportPath(entry)) throw new SchemaError(`cannot find the file; looked for ${path}`, entry);
    return found ?? entry;
  }

  const names: string[] = [];
  for (const entry of entries) names.push(yield* readEntry(entry));
  // The loop also meets the files that it adds.
  for (const source of sources.values()) {
    for (const imports of importLists(source.proto)) {
      for (const [index, name] of imports.entries()) {
        const near = yield* readNear(source, name);
        imports[index] = (near || (yield* lenient ? readLeniently(source, name) : readImport(name, source))) ?? name;
      }
    }
  }
  dropCopiesOfBuiltIns(sources, pathsByName);
  return { schema: compile(names, sources, { lenient, adviseOn }), sources };
}

/** As `loadSync`, for a caller that wants the text too. */
export function loadWithSources(paths: Path | readonly Path[], options?: LoadOptions): Loaded {
  return readAllSync(loadFiles(paths, options));
}

/**
 * Reads one `.proto` file or several, and all that they import, and returns their schema. Each of `paths` is an import
 * path under `includeDirs`, a path on disk, or a `file:` URL. The `google/protobuf` files are built in.
 *
 * A file that is reached under two names is loaded once, under the first. A byte order mark and CRLF make no
 * difference; UTF-16 throws.
 *
 * @throws `SchemaError` for a file that is missing, unreadable or invalid, and `TypeError` for an invalid option.
 */
export function loadSync(paths: Path | readonly Path[], options?: LoadOptions): Schema {
  return loadWithSources(paths, options).schema;
}

/**
 * Reads one `.proto` file or several, and all that they import, and resolves to their schema. Each of `paths` is an
 * import path under `includeDirs`, a path on disk, or a `file:` URL. The `google/protobuf` files are built in.
 *
 * Rejects with a `SchemaError` for a file that is missing, unreadable or invalid.
 */
export async function load(paths: Path | readonly Path[], options?: LoadOptions): Promise<Schema> {
  return (await readAll(loadFiles(paths, options))).schema;
}
