/** The text of the module of one file. */

import type { FileNode, Node, ServiceNode } from "@wiretable/runtime";
import { CONTRACT, Format } from "@wiretable/runtime/compiled";
import { isMessage, servicesIn, typesIn } from "../declarations/names";
import { type Aspect, Bindings, exportName } from "../module/bindings";
import { CODE_KINDS } from "../module/code";
import { calledIn, codeConstants, messagesIn, valueConstant } from "../module/constants";
import { leanConstants } from "../module/lean";
import type { ModuleSettings } from "../module/options";
import { cutIntoPieces, FILE_CUT } from "../module/pieces";
import { serviceConstant } from "../module/services";
import { bytesSource, HEADER, PURE, quote } from "../module/text";
import type { Links } from "./links";

const exportSource = (aspect: Aspect, node: Node, bindings: Bindings): string =>
  `export{${bindings.own(aspect, node)} as ${exportName(aspect, node)}};`;

/** The schema data and the code, with the exports by which other modules reach them. */
function sharedConstants(file: FileNode, { settings, optionsSource }: ModuleSettings, bindings: Bindings): string[] {
  const [head, ...pieces] = cutIntoPieces(file, FILE_CUT);
  const readHead = `()=>[${quote(file.name)},${bytesSource(head.bytes)}]`;
  const messages = typesIn(file).filter(isMessage) as Node[];
  return [
    `const $file=${PURE}compiledFile(${Format.File},${optionsSource},${CONTRACT},${readHead});`,
    ...pieces.map(({ node, bytes, needs }, index) => {
      const parts = [bytesSource(bytes), ...[...needs].map((need) => bindings.of("schema", need))];
      const piece = `${PURE}$file.piece(${index + 1},()=>[${parts}])`;
      return `const ${bindings.own("schema", node)}=${piece};${exportSource("schema", node, bindings)}`;
    }),
    ...codeConstants(messagesIn([file]), settings, bindings),
    ...messages.map((message) => CODE_KINDS.map((kind) => exportSource(kind, message, bindings)).join("")),
  ];
}

export function fileSource(file: FileNode, module: ModuleSettings, links: Links): string {
  const { lean, settings } = module;
  const bindings = new Bindings(file);
  const constants = lean
    ? leanConstants(messagesIn([file]), settings, bindings)
    : sharedConstants(file, module, bindings);
  const values = typesIn(file).map(
    (type) =>
      valueConstant(type, settings, bindings, lean ? undefined : "$file.type") +
      exportSource("value", type as Node, bindings),
  );
  const services = (servicesIn(file) as ServiceNode[]).map(
    (service) =>
      serviceConstant(service, bindings, lean ? undefined : "$file") + exportSource("value", service, bindings),
  );
  const runtime = lean
    ? `import * as $ from ${quote(links.runtime("lean"))};`
    : `import { ${["compiledFile", ...calledIn([...values, ...services])].join(", ")} } from ${quote(links.runtime("compiled"))};`;
  const imports = [...bindings.imports].map(([{ name }, names]) => {
    const list = [...names].map(([binding, exported]) => `${exported} as ${binding}`);
    return `import { ${list.join(", ")} } from ${quote(links.module(name))};`;
  });
  return [HEADER, runtime, ...imports, ...constants, ...values, ...services, ""].join("\n");
}
