/** The constants of a generated module. None has a name from the schema, so a message named `Math` hides nothing. */

import type { FileNode, Node } from "@wiretable/runtime";
import { type Named, nameInFile } from "../declarations/names";

/** What a constant holds for a declaration, and the start of its name. */
const PREFIXES = { value: "$e", schema: "$p", kernel: "$c", onePass: "$o", leanEnum: "$n" };

export type Aspect = keyof typeof PREFIXES;

/** In the module of a file. Only values are for users; other modules import the rest. These names are frozen. */
export function exportName(aspect: Aspect, node: Node): string {
  if (aspect === "value") return nameInFile(node as Named);
  return `$${aspect}$${aspect === "schema" ? node.name : nameInFile(node as Named)}`;
}

export class Bindings {
  /** What the module takes from those of other files: for each constant, the name that it is exported under. */
  readonly imports = new Map<FileNode, Map<string, string>>();
  private readonly indexes = new Map<Node, number>();

  /** `file` is undefined for the module of a whole schema. */
  constructor(private readonly file?: FileNode) {}

  isForeign(node: Node | undefined): boolean {
    return !!this.file && !!node && node.file !== this.file;
  }

  /** The name of a constant that this module declares. */
  own(aspect: Aspect, node: Node): string {
    if (!this.indexes.has(node)) this.indexes.set(node, this.indexes.size);
    return PREFIXES[aspect] + this.indexes.get(node);
  }

  /** The name of a constant, which is imported if the node is of another file. */
  of(aspect: Aspect, node: Node): string {
    const name = this.own(aspect, node);
    if (this.isForeign(node)) {
      this.imports.set(node.file, (this.imports.get(node.file) ?? new Map()).set(name, exportName(aspect, node)));
    }
    return name;
  }
}
