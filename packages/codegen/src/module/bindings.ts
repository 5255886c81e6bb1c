/** The constants of a generated module. None has a name from the schema, so a message named `Math` hides nothing. */

import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import { type Named, nameInFile } from "../declarations/names";

/** What a constant holds, and the start of its name: what users import, an outline with its code, or a file's bytes. */
const PREFIXES = { value: "$e", outline: "$t", file: "$f" };

export type Aspect = keyof typeof PREFIXES;

/** In the module of a file. Only values are for users; other modules import the rest. */
export function exportName(aspect: Aspect, node: Node): string {
  if (aspect === "file") return "$file";
  return (aspect === "value" ? "" : "$outline$") + nameInFile(node as Named);
}

export class Bindings {
  /** The modules of other files, each under the name of its namespace. */
  readonly imports = new Map<FileNode, string>();
  private readonly indexes = new Map<Node, number>();

  /** `file` is undefined for the module of a whole schema. */
  constructor(private readonly file?: FileNode) {}

  /** The name of a constant that this module declares. */
  own(aspect: Aspect, node: Node): string {
    if (!this.indexes.has(node)) this.indexes.set(node, this.indexes.size);
    return PREFIXES[aspect] + this.indexes.get(node);
  }

  /** Whether the constants of a file are in another module. */
  isImported(file: FileNode): boolean {
    return !!this.file && file !== this.file && file.schema === this.file.schema;
  }

  /**
   * An expression for a constant, which is imported if the node is of another file of the schema. A namespace is imported,
   * so that a module which lacks the name still loads far enough to say that it must be generated again.
   */
  of(aspect: Aspect, node: Node): string {
    const { file } = node;
    if (!this.isImported(file)) return this.own(aspect, node);
    if (!this.imports.has(file)) this.imports.set(file, `$m${this.imports.size}`);
    return `${this.imports.get(file)}.${exportName(aspect, node)}`;
  }
}
