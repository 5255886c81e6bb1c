/** The declarations of the module of one file. */

import type { FileDescriptor } from "@wiretable/runtime";
import type { Comments } from "../declarations/comments";
import {
  assignNames,
  isMessage,
  isService,
  type Named,
  nameInFile,
  servicesIn,
  type TypeDescriptor,
  typesIn,
} from "../declarations/names";
import { declareModule } from "../module/declarations";
import type { ModuleSettings } from "../module/options";
import { stringLiteral } from "../module/text";
import type { Links } from "./links";

function typesUsedBy(type: Named): TypeDescriptor[] {
  if (isService(type)) return type.methods.flatMap(({ input, output }) => [input, output]);
  if (!isMessage(type)) return [];
  return [...type.fields, ...type.extendedBy].flatMap(({ message, enum: enumType }) =>
    message?.mapEntry ? typesUsedBy(message) : (message ?? enumType ?? []),
  );
}

export function fileDeclarations(
  file: FileDescriptor,
  module: ModuleSettings,
  comments: Comments,
  links: Links,
): string {
  const own: Named[] = [...typesIn(file), ...servicesIn(file)];
  const namespaces = new Map<FileDescriptor, string>();
  const imported = new Map<TypeDescriptor, string>();
  // The loop also meets the copies that it adds.
  const here = new Set(own);
  for (const type of here) {
    for (const used of typesUsedBy(type)) {
      if (used.file === file || !links.isDeclared(used.file.name)) here.add(used);
      else {
        if (!namespaces.has(used.file)) namespaces.set(used.file, `$file${namespaces.size + 1}`);
        imported.set(used, `${namespaces.get(used.file)}.${nameInFile(used)}`);
      }
    }
  }
  // A type is its structure, so the copies in two modules are the same type.
  const copies = [...assignNames([...here].slice(own.length))].map(([type, name]) => [type, `$copy_${name}`] as const);
  const scope = {
    declared: new Map([...own.map((type) => [type, nameInFile(type)] as const), ...copies]),
    imported,
    imports: [...namespaces].map(
      ([{ name }, alias]) => `import type * as ${alias} from ${stringLiteral(links.module(name))};`,
    ),
    wiretable: (entry?: "service") => stringLiteral(links.runtime(entry)),
  };
  return declareModule(scope, own, module, comments);
}
