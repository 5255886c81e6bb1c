/** The declarations of a compiled module: the types that `wiretable types` writes, and a constant beside each. */

import type { Schema } from "@wiretable/runtime";
import type { Comments } from "../declarations/comments";
import { declareScope, type Scope, scopeOfSchema } from "../declarations/declarations";
import { docComment } from "../declarations/doc";
import { isMessage, isService, type Named } from "../declarations/names";
import { enumDeclaration } from "./enums";
import { type ModuleOptions, type ModuleSettings, settleModule } from "./options";

/** `exported` are those of the declared types for which the module has a constant. */
export function declareModule(
  scope: Scope,
  exported: Iterable<Named>,
  { lean, settings }: ModuleSettings,
  comments: Comments,
): string {
  function typeOf(item: Named, name: string): string {
    if (isService(item)) return name;
    return isMessage(item) ? `$Type<${name}>` : enumDeclaration(item, settings, comments);
  }
  const constants = [...exported].map((type) => {
    const name = scope.declared.get(type) as string;
    return [...docComment(type, comments), `export declare const ${name}: ${typeOf(type, name)};`].join("\n");
  });
  const helpers = [
    `import type { ${lean ? "Lean" : "Message"}Type as $Type, Schema as $Schema } from ${scope.wiretable()};`,
    "/** The whole schema, with files and custom options. Only a bundle that imports it holds it. */\nexport declare const $schema: $Schema;",
  ];
  return `${declareScope(scope, settings, comments, lean)}\n${[...helpers, ...constants].join("\n\n")}\n`;
}

export function moduleDeclarations(schema: Schema, options: ModuleOptions, comments: Comments): string {
  const scope = scopeOfSchema(schema);
  return declareModule(scope, scope.declared.keys(), settleModule(options), comments);
}
