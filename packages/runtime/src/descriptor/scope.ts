/** How a name that is written in a file finds its declaration. */

import { qualify, scopeOf } from "./names";
import type { EnumNode, EnumValueNode, FileNode, Node } from "./nodes";

/** Finds what `name` means in a scope. `typesOnly` passes over fields and the like that hide a type. */
export type Lookup = (name: string, scope: string, typesOnly?: boolean) => Node | undefined;

export function isType(node: Node): boolean {
  return node.role === "Message" || node.role === "Enum";
}

/** A file sees itself, its imports, and whatever those import publicly. */
export function lookupFrom(file: FileNode, imports: readonly FileNode[]): Lookup {
  const files = new Set(imports);
  // The loop also visits the files that it adds.
  for (const { proto, imports: next } of files) {
    for (const index of proto.publicDependency ?? []) files.add(next[index]);
  }
  files.add(file);
  const packages = new Set<string>();
  for (const visible of files) {
    for (let name = visible.package; name; name = scopeOf(name)) packages.add(name);
  }

  const find = (fullName: string): Node | undefined => {
    const node = file.schema.symbols.get(fullName);
    if (!node) return undefined;
    const isVisible = node.role === "File" ? packages.has(fullName) : files.has(node.file);
    return isVisible ? node : undefined;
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

export function findValue(type: EnumNode, name: string): EnumValueNode | undefined {
  const node = type.file.schema.symbols.get(qualify(type.parent.fullName, name));
  return node?.parent === type ? (node as EnumValueNode) : undefined;
}
