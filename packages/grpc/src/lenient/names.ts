/**
 * In proto-loader a name may stand for anything in any file that is loaded, and an option need not be declared. Here
 * such files are changed to say what they mean in protoc's terms. A file that protoc accepts keeps its meaning.
 */

import { type OptionStatement, plainOptionKind, type Source, type Sources, type Target } from "@wiretable/compiler";
import { builtInFile, type FileProto, importsOf, qualify, scopeOf, standardType } from "@wiretable/runtime";
import { declarationsOf } from "./declarations";

/** The file that declares each full name. */
type Homes = Map<string, FileProto>;

interface Index {
  /** By import path, with the built-in files that are imported. */
  files: Map<string, FileProto>;
  types: Homes;
  extensions: Homes;
}

function createIndex(entries: string[], sources: Sources): Index {
  const index: Index = { files: new Map(), types: new Map(), extensions: new Map() };
  const names = new Set(entries);
  for (const name of names) {
    const file = sources.get(name)?.proto ?? (builtInFile(name) as FileProto);
    index.files.set(name, file);
    for (const imported of importsOf(file)) names.add(imported);
    for (const { role, proto, scope } of declarationsOf(file)) {
      if (role === "Message" || role === "Enum") index.types.set(qualify(scope, proto.name), file);
      else if (role === "Field" && proto.extendee) index.extensions.set(qualify(scope, proto.name), file);
    }
  }
  return index;
}

function publicImportsOf({ dependency = [], publicDependency = [] }: FileProto): string[] {
  return publicDependency.map((index) => dependency[index]);
}

/** The names of these files, and of all that `next` leads to from them. */
function reach({ files }: Index, start: string[], next: (file: FileProto) => string[]): Set<string> {
  const names = new Set(start);
  for (const name of names) for (const other of next(files.get(name) as FileProto)) names.add(other);
  return names;
}

/** The full names that `name` may stand for, from the innermost scope outwards. */
function meaningsOf(name: string, scope: string): string[] {
  if (name[0] === ".") return [name.slice(1)];
  return scope ? [qualify(scope, name), ...meaningsOf(name, scopeOf(scope))] : [name];
}

function isStandardOption(target: Target, name: string): boolean {
  return (
    !!plainOptionKind(target, name) || standardType(`${target}Options`).fields.some((field) => field.name === name)
  );
}

function settleFile({ proto: file, statements }: Source, index: Index): void {
  const visible = reach(index, importsOf(file), publicImportsOf).add(file.name);

  /** False if the import would close a cycle. */
  function addImport({ name }: FileProto): boolean {
    if (file.dependency?.includes(name)) return true;
    if (reach(index, [name], importsOf).has(file.name)) return false;
    file.dependency = [...(file.dependency ?? []), name];
    return true;
  }

  /** The first of the full names that the file sees, or else the first that an import can give it. */
  function choose(fullNames: string[], homes: Homes): string | undefined {
    const declared = fullNames.filter((fullName) => homes.has(fullName));
    const seen = declared.find((fullName) => visible.has((homes.get(fullName) as FileProto).name));
    const home = homes.get(declared[0]);
    if (seen || !home) return seen;
    return addImport(home) ? declared[0] : undefined;
  }

  /** Failing all else, a name stands for the one type that ends in it. What is not found is left to the linker. */
  function settleType(name: string, scope: string): string {
    let fullName = choose(meaningsOf(name, scope), index.types);
    if (!fullName) {
      const endings = [...index.types.keys()].filter((other) => other.endsWith(`.${name}`));
      if (endings.length === 1) fullName = choose(endings, index.types);
    }
    return fullName ? `.${fullName}` : name;
  }

  function isDeclared(target: Target, { path }: OptionStatement, scope: string): boolean {
    return path.every((part, at) =>
      part[0] === "("
        ? choose(meaningsOf(part.slice(1), scope), index.extensions)
        : at || isStandardOption(target, part),
    );
  }

  for (const { role, proto, scope } of declarationsOf(file)) {
    if (role === "Method") {
      proto.inputType = settleType(proto.inputType, scope);
      proto.outputType = settleType(proto.outputType, scope);
    } else if (role === "Field") {
      proto.typeName &&= settleType(proto.typeName, scope);
      proto.extendee &&= settleType(proto.extendee, scope);
    }
    const options = statements.get(proto);
    if (options) options[1] = options[1].filter((statement) => isDeclared(options[0], statement, scope));
  }
}

/** Writes the names of types in full, adds the imports that they need, and drops options that nothing declares. */
export function settleNames(entries: string[], sources: Sources): void {
  const index = createIndex(entries, sources);
  for (const source of sources.values()) settleFile(source, index);
}
