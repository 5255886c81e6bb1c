/** The bytes of a file, for the export `$schema`. The runtime's generated/schema.ts reads them. */

import { encodeFile } from "@wiretable/runtime";
import { type FileNode, isBuiltIn, type Node, visibleFrom } from "@wiretable/runtime/descriptor";
import type { Bindings } from "./bindings";
import { bytesSource, quote } from "./text";

const customOptionsIn = (options: object): string[] =>
  Object.keys(options).flatMap((key) => (key.startsWith("[") ? key.slice(1, -1) : []));

function typesUsedBy(node: Node): (Node | undefined)[] {
  if (node.role === "Field") return [node.message, node.enum, node.extendee];
  return node.role === "Method" ? [node.input, node.output] : [];
}

const optionsUsedBy = ({ options, file }: Node): (Node | undefined)[] =>
  customOptionsIn({ ...options, ...options.features }).map((name) => file.schema.symbols.get(name));

/** The other files whose types and options `file` uses. The module of an `import option` need not exist, and is never imported. */
function filesNeededBy(file: FileNode, bindings: Bindings): Set<FileNode> {
  const optionImports = (file.proto.optionDependency ?? []).flatMap((name) => file.schema.files.get(name) ?? []);
  const [sees, seesForOptions] = [file.imports, optionImports].map((imports) => visibleFrom(file, imports));
  const isLeftOut = (other: FileNode): boolean => bindings.isImported(other) && seesForOptions(other) && !sees(other);
  const used = file.nodes.flatMap((node) => [
    ...typesUsedBy(node),
    ...optionsUsedBy(node).filter((option) => option && !isLeftOut(option.file)),
  ]);
  return new Set(used.flatMap((node) => (node && node.file !== file ? node.file : [])));
}

/**
 * The file imports just those that it needs, so an import that is unused or only passes others on needs no module. `file`
 * must come from `fromDescriptorSet`, whose protos can be encoded as they are.
 */
export function fileConstant(file: FileNode, bindings: Bindings): string {
  const omitted = ["name", "dependency", "publicDependency", "weakDependency"];
  const bytes = encodeFile({
    ...file.proto,
    ...Object.fromEntries(omitted.map((key) => [key, undefined])),
    // The linker has these without a module, and some change what a type does, as with the JSON name of an enum value.
    optionDependency: file.proto.optionDependency?.filter(isBuiltIn),
  });
  const needed = [...filesNeededBy(file, bindings)].map((other) => bindings.of("file", other));
  return `const ${bindings.own("file", file)}=()=>[${[quote(file.name), bytesSource(bytes), ...needed]}];`;
}
