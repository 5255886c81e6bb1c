/** protobufjs takes any path that ends in the name of a built-in file for that file, so a copy declares nothing twice. */

import { builtInFile, type FileProto, importsOf } from "@wiretable/runtime/descriptor";
import type { Source } from "../syntax/source";
import { builtInAtEnd, importLists } from "./imports";

function shareAMessage(a: FileProto, b: FileProto): boolean {
  const names = new Set(a.messageType?.map(({ name }) => name));
  return a.package === b.package && !!b.messageType?.some(({ name }) => names.has(name));
}

/** Where a built-in file and a copy such as `vendor/google/protobuf/any.proto` are both imported, keeps the former. */
export function dropCopiesOfBuiltIns(sources: ReadonlyMap<string, Source>, paths: ReadonlyMap<string, string>): void {
  const files = [...sources.values()];
  for (const [name, { proto }] of sources) {
    const original = builtInAtEnd((paths.get(name) as string).replaceAll("\\", "/"));
    if (!original || original === name || !files.some((file) => importsOf(file.proto).includes(original))) continue;
    if (!shareAMessage(proto, sources.get(original)?.proto ?? (builtInFile(original) as FileProto))) continue;
    for (const file of files) {
      for (const imports of importLists(file.proto)) {
        if (!imports.includes(name)) continue;
        file.tolerate(`this is a copy of "${original}", which is imported too`, file.importAt(name));
        imports[imports.indexOf(name)] = original;
      }
    }
  }
}
