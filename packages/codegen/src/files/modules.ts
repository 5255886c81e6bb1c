/** A module for each file of a schema. */

import type { Schema, SchemaWarning } from "@wiretable/runtime";
import type { FileNode } from "@wiretable/runtime/descriptor";
import type { Comments } from "../declarations/comments";
import { asAtRunTime } from "../module/body";
import type { ModuleKind } from "../module/kinds";
import type { ModuleSettings } from "../module/options";
import { fileDeclarations } from "./declarations";
import type { Links } from "./links";
import { fileSource } from "./source";

/** Each asks `links` for just the files that it needs. */
export interface FileModules {
  source(fileName: string, links: Links, kind: ModuleKind): string;
  declarations(fileName: string, links: Links): string;
  /** One for each extension that its message will not decode. */
  readonly warnings: readonly SchemaWarning[];
}

/**
 * A module must not depend on the files that import its own. So a message has only the extensions of its own file, and
 * those of other files stay among its unknown fields.
 */
function dropForeignExtensions(files: readonly FileNode[]): void {
  const nodes = files.flatMap((file) => file.nodes);
  // Custom options are such extensions. They are decoded when they are first read, and then kept.
  for (const node of nodes) void node.options;
  for (const node of nodes) {
    if (node.role === "Message") node.extendedBy = node.extendedBy.filter(({ file }) => file === node.file);
  }
}

/** Custom options and features are read through `$schema`, so nothing of them is lost. */
function warningsOf(file: FileNode): SchemaWarning[] {
  return file.nodes.flatMap((node) => {
    const extendee = node.role === "Field" ? node.extendee : undefined;
    if (!extendee || extendee.file === file || extendee.file.package === "google.protobuf") return [];
    const problem = `${node.fullName} extends ${extendee.fullName} of another file, so it stays an unknown field, which JSON leaves out`;
    return { file: file.name, message: `${problem}; to decode it, use $schema or compile --out` };
  });
}

export function fileModules(loaded: Schema, module: ModuleSettings, comments: Comments): FileModules {
  const files = asAtRunTime(loaded).files as FileNode[];
  dropForeignExtensions(files);
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    source: (name, links, kind) => fileSource(byName.get(name) as FileNode, module, links, kind),
    declarations: (name, links) => fileDeclarations(byName.get(name) as FileNode, module, comments, links),
    warnings: files.flatMap(warningsOf),
  };
}
