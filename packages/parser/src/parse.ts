/** Schemas from text that the caller holds, or can fetch. */

import { isLenient, type Schema, type SchemaOptions } from "@wiretable/runtime";
import { isBuiltIn } from "@wiretable/runtime/descriptor";
import { classOf } from "@wiretable/runtime/wire";
import { compile } from "./compile";
import { besideImporter, builtInAtEnd, importLists } from "./lenient/imports";
import { isImportPath, parseFile } from "./syntax/file";
import type { Source } from "./syntax/source";

/** The texts of `.proto` files, by import path: `{ "shop/order.proto": text }`. */
export type Files = Readonly<Record<string, string>>;

/** Returns the text of the file with this import path, or `undefined` or `null` if there is none. It may be async. */
export type ReadImport = (path: string) => string | undefined | null | PromiseLike<string | undefined | null>;

function parseAll(files: Files, lenient: boolean): Map<string, Source> {
  if (classOf(files) !== "Object") throw new TypeError(`expected .proto text, or texts by path, got ${classOf(files)}`);
  return new Map(Object.entries(files).map(([name, text]) => [name, parseFile(name, text, lenient)]));
}

function isLenientParse(options: SchemaOptions | undefined): boolean {
  // An index, as from `map`, is harmless.
  if (classOf(options) !== "Object") return false;
  // protobufjs takes `keepCase` here. To ignore it would lose fields in silence.
  if (Object.keys(options as object).some((name) => name !== "lenient")) {
    throw new TypeError("the only option of a schema is lenient; as for the others, pass them to schema.message()");
  }
  return isLenient(options);
}

/** The names that an import may have in the lenient mode, of which the first that exists counts. */
function namesFor(importer: string, target: string): string[] {
  const beside = besideImporter(importer, target);
  return [...(isImportPath(target) ? [target] : []), beside, builtInAtEnd(target) ?? beside];
}

/** Puts the name of the file that was found in the place of an import. */
function redirect(source: Source, imports: string[], index: number, found: string | undefined): void {
  const target = imports[index];
  if (found === undefined || found === target) return;
  if (isImportPath(target)) {
    source.tolerate(`cannot find the import "${target}"; taken as "${found}"`, source.importAt(target));
  }
  imports[index] = found;
}

/**
 * Compiles `.proto` text and returns its schema. `input` is the text of one file, which is then called `schema.proto`,
 * or the texts of several by import path. The `google/protobuf` files are built in.
 *
 * @throws `SchemaError`, with the file, line and column, for a missing import or anything else that protoc refuses,
 * unless `options.lenient` accepts it.
 */
export function parse(input: string | Files, options: SchemaOptions | undefined): Schema;
/**
 * Compiles `.proto` text and returns its schema. `input` is the text of one file, which is then called `schema.proto`,
 * or the texts of several by import path. The `google/protobuf` files are built in.
 *
 * @throws `SchemaError`, with the file, line and column, for a missing import or anything else that protoc refuses.
 */
export function parse(input: string | Files): Schema;
export function parse(input: string | Files, options?: SchemaOptions): Schema {
  const lenient = isLenientParse(options);
  const sources = parseAll(typeof input === "string" ? { "schema.proto": input } : input, lenient);
  const exists = (name: string): boolean => sources.has(name) || isBuiltIn(name);
  for (const [name, source] of sources) {
    for (const imports of importLists(source.proto)) {
      for (const [index, target] of imports.entries()) {
        if (!exists(target)) redirect(source, imports, index, namesFor(name, target).find(exists));
      }
    }
  }
  return compile([...sources.keys()], sources, { lenient });
}

/**
 * Compiles `.proto` files that must be fetched, and resolves to their schema. `entries` are import paths, or texts by
 * import path. `readImport` is called once for each file that is neither given nor built in, and for several at a time.
 * With `lenient`, it may be called with any path that a file imports, such as `../money.proto`.
 *
 * Rejects with a `SchemaError` for a file that is missing or invalid, or with the error that `readImport` throws.
 */
export async function parseAsync(
  entries: string | readonly string[] | Files,
  readImport: ReadImport,
  options?: SchemaOptions,
): Promise<Schema> {
  const lenient = isLenientParse(options);
  const arePaths = typeof entries === "string" || Array.isArray(entries);
  const sources = parseAll(arePaths ? {} : (entries as Files), lenient);
  const names = arePaths ? ([entries].flat() as string[]) : [...sources.keys()];
  if (typeof readImport !== "function" || names.some((name) => typeof name !== "string")) {
    throw new TypeError("parseAsync takes import paths or texts by path, and a function that reads an import");
  }
  const readings = new Map<string, Promise<boolean>>();
  const visited = new Set<string>();

  async function read(name: string): Promise<boolean> {
    if (sources.has(name) || isBuiltIn(name)) return true;
    const text = await readImport(name);
    if (text !== undefined && text !== null) sources.set(name, parseFile(name, text, lenient));
    return sources.has(name);
  }

  /** Returns the first of the names that exists, once all that it imports is being read. */
  async function visit(choices: string[]): Promise<string | undefined> {
    for (const name of choices) {
      if (!readings.has(name)) readings.set(name, read(name));
      if (!(await readings.get(name))) continue;
      const source = sources.get(name);
      if (source && !visited.has(name)) {
        visited.add(name);
        await Promise.all(importLists(source.proto).flatMap((imports) => visitImports(source, imports)));
      }
      return name;
    }
  }

  function visitImports(source: Source, imports: string[]): Promise<void>[] {
    return imports.map(async (target, index) => {
      redirect(source, imports, index, await visit(lenient ? namesFor(source.proto.name, target) : [target]));
    });
  }

  await Promise.all(names.map((name) => visit([name])));
  return compile(names, sources, { lenient });
}
