/** The text of one module for a whole schema. */

import type { FileNode, Node, Schema, ServiceNode } from "@wiretable/runtime";
import { CONTRACT, Format } from "@wiretable/runtime/compiled";
import { nameServices, nameTypes } from "../declarations/names";
import { Bindings } from "./bindings";
import { asAtRunTime, calledIn, codeConstants, messagesIn, valueConstant } from "./constants";
import { leanConstants } from "./lean";
import { type ModuleOptions, type ModuleSettings, settleModule } from "./options";
import { cutIntoPieces, SCHEMA_CUT } from "./pieces";
import { serviceConstant } from "./services";
import { bytesSource, HEADER, PURE } from "./text";

interface Syntax {
  imports(names: string): string;
  readonly leanImports: string;
  exports(name: string, binding: string): string;
}

const SYNTAXES = {
  esm: {
    imports: (names) => `import { ${names} } from "wiretable/compiled";`,
    leanImports: 'import * as $ from "wiretable/lean";',
    exports: (name, binding) => `export{${binding} as ${name}};`,
  },
  commonjs: {
    imports: (names) => `"use strict";\nconst { ${names} } = require("wiretable/compiled");`,
    leanImports: '"use strict";\nconst $ = require("wiretable/lean");',
    // Not an assignment, which for `__proto__` would set the prototype.
    exports: (name, binding) => `Object.defineProperty(exports,"${name}",{value:${binding},enumerable:true});`,
  },
} satisfies Record<string, Syntax>;

export type ModuleKind = keyof typeof SYNTAXES;

function wholeConstants(files: FileNode[], { settings, optionsSource }: ModuleSettings, bindings: Bindings): string[] {
  const pieces = files.flatMap((file, index) =>
    cutIntoPieces(file, SCHEMA_CUT).map(({ node, bytes, needs }, place) => {
      const parts = [index, place, bytesSource(bytes), ...[...needs].map((need) => bindings.own("schema", need))];
      return `const ${bindings.own("schema", node)}=()=>[${parts}];`;
    }),
  );
  return [
    `const $type=${PURE}compiledModule(${Format.Schema},${optionsSource},${CONTRACT});`,
    ...pieces,
    ...codeConstants(messagesIn(files), settings, bindings),
  ];
}

export function moduleSource(loaded: Schema, options: ModuleOptions, kind: ModuleKind): string {
  const module = settleModule(options);
  const { lean, settings } = module;
  const schema = asAtRunTime(loaded);
  const files = schema.files as FileNode[];
  const syntax = SYNTAXES[kind];
  const bindings = new Bindings();
  const constants = lean
    ? leanConstants(messagesIn(files), settings, bindings)
    : wholeConstants(files, module, bindings);
  const values = [...nameTypes(schema)].map(
    ([type, name]) =>
      valueConstant(type, settings, bindings, lean ? undefined : "$type") +
      syntax.exports(name, bindings.own("value", type as Node)),
  );
  const services = [...nameServices(schema)].map(
    ([service, name]) =>
      serviceConstant(service as ServiceNode, bindings, lean ? undefined : "$type") +
      syntax.exports(name, bindings.own("value", service as Node)),
  );
  const imports = lean
    ? syntax.leanImports
    : syntax.imports(["compiledModule", ...calledIn([...values, ...services])].join(", "));
  return [HEADER, imports, ...constants, ...values, ...services, ""].join("\n");
}
