/** From the path of a `.proto` file to the text of its module. All that the adaptors do besides is to speak to their tools. */

import { resolve } from "node:path";
import { commentsOfSources, fileModules, type Links } from "@wiretable/codegen";
import { SchemaError } from "@wiretable/runtime";
import { isBuiltIn } from "@wiretable/runtime/descriptor";
import { writeDeclarations } from "./declarations";
import { type OnRead, traceLoad } from "./load";
import type { PluginSettings } from "./options";
import { builtInAt, isInPackage, NearestFirst, runtimeSpecifier, searchPath, specifierOf, standInFor } from "./places";

export const PROTO = /\.proto$/;

/** A `SchemaError` whose `file` is a path on disk. */
export class ProtoError extends SchemaError {
  declare readonly file: string;
}

function placed({ parts, line, column }: SchemaError, path: string, advice = ""): ProtoError {
  return new ProtoError(parts.problem + advice, path, line, column, parts.excerpt);
}

export interface Request {
  /** Absolute. */
  readonly path: string;
  /** The root of the project. */
  readonly root: string;
  readonly settings: PluginSettings;
  readonly onRead: OnRead;
  /** Is given each fault in this file that `lenient` accepted, and what its module leaves out. An import reports its own, when it is compiled. */
  readonly onWarning: (warning: ProtoError) => void;
  /** For a tool in which a relative specifier is not a plain path. */
  readonly spell?: (specifier: string) => string;
}

/** Throws a `ProtoError`. */
export function compileProto({ path: given, root, settings, onRead, onWarning, spell = String }: Request): string {
  const path = resolve(given);
  const builtIn = builtInAt(path);
  // With no other place to search, the loader takes the built-in file.
  const includeDirs = builtIn ? [path] : searchPath(path, settings.includeDirs, resolve(root));
  const search = settings.includeDirs.length ? undefined : new NearestFirst(resolve(root));
  const pathsByName = new Map<string, string>();
  const pathOf = (name: string): string => pathsByName.get(name) ?? (isBuiltIn(name) ? standInFor(name) : path);

  const linksFrom = (importer: string): Links => ({
    module: (name) => specifierOf(pathOf(name), importer),
    isDeclared: (name) => PROTO.test(pathOf(name)) && !builtInAt(pathOf(name)) && !isInPackage(pathOf(name)),
    runtime: (entry) => runtimeSpecifier(entry, importer),
  });

  try {
    const { schema, sources } = traceLoad(
      [builtIn ?? path],
      { ...settings, includeDirs },
      builtIn ? () => {} : onRead,
      {
        placesNear: search?.placesNear,
        pathsByName,
      },
    );
    const [entry] = builtIn ? [builtIn] : sources.keys();
    const comments = settings.declarations ? commentsOfSources(schema, sources) : new Map();
    const modules = fileModules(schema, settings.module, comments);
    for (const { file, line, column, message } of [...schema.warnings, ...modules.warnings]) {
      if (file === entry) onWarning(new ProtoError(message, path, line, column));
    }
    if (settings.declarations) writeDeclarations(modules, entry, pathOf, linksFrom, [...pathsByName.values()]);
    const links = linksFrom(path);
    const spelled: Links = {
      ...links,
      module: (name) => spell(links.module(name)),
      runtime: (name) => spell(links.runtime(name)),
    };
    return modules.source(entry, spelled, "esm");
  } catch (error) {
    throw error instanceof SchemaError && error.file ? placed(error, pathOf(error.file), search?.advice()) : error;
  }
}
