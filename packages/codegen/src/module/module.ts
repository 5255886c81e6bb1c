/** The text of one module for a whole schema. */

import type { Schema } from "@wiretable/runtime";
import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import { type Named, nameServices, nameTypes } from "../declarations/names";
import { Bindings } from "./bindings";
import { asAtRunTime, bodySource } from "./body";
import { type ModuleKind, SYNTAXES } from "./kinds";
import { type ModuleOptions, settleModule } from "./options";
import { HEADER } from "./text";

export function moduleSource(loaded: Schema, options: ModuleOptions, kind: ModuleKind): string {
  const module = settleModule(options);
  const schema = asAtRunTime(loaded);
  const { importRuntime, exportAs } = SYNTAXES[kind];
  const bindings = new Bindings();
  const names = new Map<Named, string>([...nameTypes(schema), ...nameServices(schema)]);
  return [
    HEADER,
    importRuntime("wiretable/generated"),
    ...bodySource(schema.files as FileNode[], names.keys(), module, bindings),
    ...[...names].map(([item, name]) => exportAs(name, bindings.own("value", item as Node))),
    exportAs("$schema", "$schema"),
    "",
  ].join("\n");
}
