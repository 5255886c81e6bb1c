/** Schemas from text that the caller holds, or can fetch. */

import { classOf, importsOf, isBuiltIn, type Schema } from "@wiretable/runtime";
import { compile } from "./compile";
import { parseFile } from "./syntax/file";
import type { Source } from "./syntax/source";

/** The texts of files, by import path. */
export type Files = Readonly<Record<string, string>>;

/** Returns the text of a file, or `undefined` or `null` if there is none. */
export type ReadImport = (path: string) => string | undefined | null | PromiseLike<string | undefined | null>;

function parseAll(files: Files): Map<string, Source> {
  if (classOf(files) !== "Object") throw new TypeError(`expected .proto text, or texts by path, got ${classOf(files)}`);
  return new Map(Object.entries(files).map(([name, text]) => [name, parseFile(name, text)]));
}

/** Compiles one file, which is then called `schema.proto`, or several. */
export function parse(input: string | Files): Schema;
export function parse(input: string | Files, options?: unknown): Schema {
  // protobufjs takes `keepCase` here. To ignore it would lose fields in silence. An index, as from `map`, is harmless.
  if (classOf(options) === "Object") throw new TypeError("parse takes no options; pass them to schema.message()");
  const sources = parseAll(typeof input === "string" ? { "schema.proto": input } : input);
  return compile([...sources.keys()], sources);
}

/**
 * Compiles files given by path or as texts by path. `readImport` is asked once for each file that is neither given nor
 * built in, and for several at a time.
 */
export async function parseAsync(entries: string | readonly string[] | Files, readImport: ReadImport): Promise<Schema> {
  const arePaths = typeof entries === "string" || Array.isArray(entries);
  const sources = parseAll(arePaths ? {} : (entries as Files));
  const names = arePaths ? ([entries].flat() as string[]) : [...sources.keys()];
  if (typeof readImport !== "function" || names.some((name) => typeof name !== "string")) {
    throw new TypeError("parseAsync takes import paths or texts by path, and a function that reads an import");
  }
  const visited = new Set<string>();

  async function visit(name: string): Promise<void> {
    if (visited.has(name)) return;
    visited.add(name);
    const text = await (sources.has(name) || isBuiltIn(name) ? undefined : readImport(name));
    if (text !== undefined && text !== null) sources.set(name, parseFile(name, text));
    const source = sources.get(name);
    if (source) await Promise.all(importsOf(source.proto).map(visit));
  }

  await Promise.all(names.map(visit));
  return compile(names, sources);
}
