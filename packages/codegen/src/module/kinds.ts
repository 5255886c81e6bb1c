/** What differs between an ES module and a CommonJS one. */

import { stringLiteral } from "./text";

interface Syntax {
  /** The extensions of the module of one file, and of its declarations. */
  readonly extensions: readonly [module: string, declarations: string];
  /** The start of a module, which names the runtime `$`. */
  importRuntime(specifier: string): string;
  importAll(namespace: string, specifier: string): string;
  exportAs(name: string, binding: string): string;
}

const importNamespace = (namespace: string, specifier: string): string =>
  `import * as ${namespace} from ${stringLiteral(specifier)};`;

export const SYNTAXES = {
  esm: {
    extensions: [".js", ".d.ts"],
    importRuntime: (specifier) => importNamespace("$", specifier),
    importAll: importNamespace,
    exportAs: (name, binding) => `export{${binding} as ${name}};`,
  },
  commonjs: {
    extensions: [".cjs", ".d.cts"],
    // A copy, since the exports are getters.
    importRuntime: (specifier) => `"use strict";\nconst $ = { ...require(${stringLiteral(specifier)}) };`,
    // No copy, since a module that imports this one in turn has not yet set its exports.
    importAll: (namespace, specifier) => `const ${namespace} = require(${stringLiteral(specifier)});`,
    // Not an assignment, which for `__proto__` would set the prototype.
    exportAs: (name, binding) => `Object.defineProperty(exports,"${name}",{value:${binding},enumerable:true});`,
  },
} satisfies Record<string, Syntax>;

export type ModuleKind = keyof typeof SYNTAXES;
