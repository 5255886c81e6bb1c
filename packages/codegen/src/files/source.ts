/** The text of the module of one file. */

import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import { servicesIn, typesIn } from "../declarations/names";
import { type Aspect, Bindings, exportName } from "../module/bindings";
import { bodySource } from "../module/body";
import { type ModuleKind, SYNTAXES } from "../module/kinds";
import type { ModuleSettings } from "../module/options";
import { HEADER } from "../module/text";
import type { Links } from "./links";

export function fileSource(file: FileNode, module: ModuleSettings, links: Links, kind: ModuleKind): string {
  const { importRuntime, importAll, exportAs } = SYNTAXES[kind];
  const bindings = new Bindings(file);
  const types = typesIn(file);
  const values = [...types, ...servicesIn(file)];
  const body = bodySource([file], values, module, bindings);
  const exportOf = (aspect: Aspect, node: unknown): string =>
    exportAs(exportName(aspect, node as Node), bindings.own(aspect, node as Node));
  return [
    HEADER,
    importRuntime(links.runtime("generated")),
    // Before the imports, since under `lenient` one of them may import this module in turn, and then calls it.
    exportAs("$options", "$options"),
    ...[...bindings.imports].map(([{ name }, namespace]) => importAll(namespace, links.module(name))),
    ...body,
    ...values.map((value) => exportOf("value", value)),
    ...types.map((type) => exportOf("outline", type)),
    exportOf("file", file),
    exportAs("$schema", "$schema"),
    "",
  ].join("\n");
}
