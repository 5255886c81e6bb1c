/** The text of one module for a whole schema. */

import type { Schema } from "@wiretable/runtime";
import type { FileNode, Node } from "@wiretable/runtime/descriptor";
import { type Named, nameServices, nameTypes } from "../declarations/names";
import { Bindings } from "./bindings";
import { asAtRunTime, bodySource } from "./body";
import { type ModuleOptions, settleModule } from "./options";
import { HEADER } from "./text";

interface Syntax {
  readonly imports: string;
  exports(name: string, binding: string): string;
}

const SYNTAXES = {
  esm: {
    imports: 'import * as $ from "wiretable/generated";',
    exports: (name, binding) => `export{${binding} as ${name}};`,
  },
  commonjs: {
    // A copy, since the exports are getters.
    imports: '"use strict";\nconst $ = { ...require("wiretable/generated") };',
    // Not an assignment, which for `__proto__` would set the prototype.
    exports: (name, binding) => `Object.defineProperty(exports,"${name}",{value:${binding},enumerable:true});`,
  },
} satisfies Record<string, Syntax>;

export type ModuleKind = keyof typeof SYNTAXES;

export function moduleSource(loaded: Schema, options: ModuleOptions, kind: ModuleKind): string {
  const module = settleModule(options);
  const schema = asAtRunTime(loaded);
  const { imports, exports } = SYNTAXES[kind];
  const bindings = new Bindings();
  const names = new Map<Named, string>([...nameTypes(schema), ...nameServices(schema)]);
  return [
    HEADER,
    imports,
    ...bodySource(schema.files as FileNode[], names.keys(), module, bindings),
    ...[...names].map(([item, name]) => exports(name, bindings.own("value", item as Node))),
    exports("$schema", "$schema"),
    "",
  ].join("\n");
}
