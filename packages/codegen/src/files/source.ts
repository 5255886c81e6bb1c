/** The text of the module of one file. */

import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import { servicesIn, typesIn } from "../declarations/names";
import { type Aspect, Bindings, exportName } from "../module/bindings";
import { bodySource } from "../module/body";
import type { ModuleSettings } from "../module/options";
import { HEADER, stringLiteral } from "../module/text";
import type { Links } from "./links";

export function fileSource(file: FileNode, module: ModuleSettings, links: Links): string {
  const bindings = new Bindings(file);
  const types = typesIn(file);
  const values = [...types, ...servicesIn(file)];
  const body = bodySource([file], values, module, bindings);
  const exportOf = (aspect: Aspect, node: unknown): string =>
    `export{${bindings.own(aspect, node as Node)} as ${exportName(aspect, node as Node)}};`;
  return [
    HEADER,
    `import * as $ from ${stringLiteral(links.runtime("generated"))};`,
    ...[...bindings.imports].map(
      ([{ name }, namespace]) => `import * as ${namespace} from ${stringLiteral(links.module(name))};`,
    ),
    ...body,
    ...values.map((value) => exportOf("value", value)),
    ...types.map((type) => exportOf("outline", type)),
    exportOf("file", file),
    "export{$options,$schema};",
    "",
  ].join("\n");
}
