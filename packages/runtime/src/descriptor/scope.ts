/** How a name that is written in a file finds its declaration. */

import { memberKey, qualify, scopeOf } from "./names";
import type { EnumNode, EnumValueNode, FileNode, Node } from "./nodes";
import { visibleFrom } from "./visible";

/** Finds what `name` means in a scope. `typesOnly` passes over fields and the like that hide a type. */
export type Lookup = (name: string, scope: string, typesOnly?: boolean) => Node | undefined;

export function isType(node: Node): boolean {
  return node.role === "Message" || node.role === "Enum";
}

/** Finds names by protoc's rule, among what the file sees. */
export function lookupFrom(file: FileNode, imports: readonly FileNode[]): Lookup {
  const sees = visibleFrom(file, imports);

  const find = (fullName: string): Node | undefined => {
    const node = file.schema.symbols.get(fullName);
    return node && sees(node.role === "File" ? fullName : node.file) ? node : undefined;
  };

  return (name, scope, typesOnly) => {
    if (name[0] === ".") return find(name.slice(1));
    const dot = name.indexOf(".");
    const first = dot < 0 ? name : name.slice(0, dot);
    for (; scope; scope = scopeOf(scope)) {
      const node = find(qualify(scope, first));
      if (!node) continue;
      if (dot < 0) {
        if (!typesOnly || isType(node)) return node;
      } else if (isType(node) || node.role === "File" || node.role === "Service") {
        // The innermost scope that has the first part decides, even if it lacks the rest.
        return find(qualify(scope, name));
      }
    }
    return find(name);
  };
}

/** For the lenient mode: what `name` means in the innermost scope that has it, whether or not its file is imported. */
export function findInAnyFile(
  { schema }: FileNode,
  name: string,
  scope: string,
  accepts: (node: Node) => boolean,
): Node | undefined {
  const isAbsolute = name[0] === ".";
  for (; ; scope = scopeOf(scope)) {
    const node = schema.symbols.get(isAbsolute ? name.slice(1) : qualify(scope, name));
    if (node && accepts(node)) return node;
    if (!scope) return undefined;
  }
}

/** Gives a file an import that it lacks, so that its descriptor says what it needs. */
export function addImport(file: FileNode, imported: FileNode): void {
  if (imported === file || file.imports.includes(imported)) return;
  file.imports.push(imported);
  file.proto.dependency = file.imports.map(({ name }) => name);
}

export function findValue(type: EnumNode, name: string): EnumValueNode | undefined {
  const { symbols } = type.file.schema;
  const node = symbols.get(memberKey(type.fullName, name)) ?? symbols.get(qualify(type.parent.fullName, name));
  return node?.parent === type ? (node as EnumValueNode) : undefined;
}
