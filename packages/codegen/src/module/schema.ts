/** The bytes of a file, for the export `$schema`. The runtime's generated/schema.ts reads them. */

import { encodeFile } from "@wiretable/runtime";
import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import type { Bindings } from "./bindings";
import { bytesSource, quote } from "./text";

const customOptionsIn = (options: object): string[] =>
  Object.keys(options).flatMap((key) => (key.startsWith("[") ? key.slice(1, -1) : []));

function usedBy(node: Node): (Node | undefined)[] {
  const options = customOptionsIn({ ...node.options, ...node.options.features });
  const extensions = options.map((name) => node.file.schema.symbols.get(name));
  if (node.role === "Field") return [node.message, node.enum, node.extendee, ...extensions];
  return node.role === "Method" ? [node.input, node.output, ...extensions] : extensions;
}

/**
 * The file imports just those whose types and options it uses, so an import that is unused or only passes others on needs
 * no module. `file` must come from `fromDescriptorSet`, whose protos can be encoded as they are.
 */
export function fileConstant(file: FileNode, bindings: Bindings): string {
  const needed = new Set(file.nodes.flatMap(usedBy).flatMap((used) => (used && used.file !== file ? used.file : [])));
  const omitted = ["name", "dependency", "publicDependency", "weakDependency", "optionDependency"];
  const bytes = encodeFile({ ...file.proto, ...Object.fromEntries(omitted.map((key) => [key, undefined])) });
  const parts = [quote(file.name), bytesSource(bytes), ...[...needed].map((other) => bindings.of("file", other))];
  return `const ${bindings.own("file", file)}=()=>[${parts}];`;
}
