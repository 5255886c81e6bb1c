/** The imports that protobufjs follows, and those that it can do without. */

import { type FileProto, isBuiltIn } from "@wiretable/runtime/descriptor";

/** Whether the import at this index of `importsOf` is `weak`, or only for options. */
export function isDispensable({ dependency = [], weakDependency }: FileProto, index: number): boolean {
  return index >= dependency.length || !!weakDependency?.includes(index);
}

/** The built-in file that a path such as `vendor/google/protobuf/any.proto` ends in. */
export function builtInAtEnd(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf("google/protobuf/"));
  return isBuiltIn(name) ? name : undefined;
}

/** The import path that `target` has when it is taken from the directory of `importer`. It may start with `..`. */
export function besideImporter(importer: string, target: string): string {
  const parts: string[] = [];
  const start = /^[/\\]/.test(target) ? [] : importer.split("/").slice(0, -1);
  for (const part of [...start, ...target.split(/[/\\]/)]) {
    if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The lists of a file's imports, in which a loader puts the name of each file that it finds. */
export function importLists({ dependency = [], optionDependency = [] }: FileProto): string[][] {
  return [dependency, optionDependency];
}
