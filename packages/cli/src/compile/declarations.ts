/** The declarations of a compiled module: the types that `wiretable types` writes, and a constant beside each. */

import { type Schema, settle } from "@wiretable/runtime";
import type { ShapeOptions } from "../shape-flags";
import type { Comments } from "../types/comments";
import { declareTypes } from "../types/declarations";
import { docComment } from "../types/doc";
import { isMessage, nameTypes } from "../types/names";
import { enumDeclaration } from "./enums";

export function moduleDeclarations(schema: Schema, options: ShapeOptions, comments: Comments): string {
  const settings = settle(options);
  const constants = [...nameTypes(schema)].map(([type, name]) => {
    const declared = isMessage(type) ? `$MessageType<${name}>` : enumDeclaration(type, settings, comments);
    return [...docComment(type, comments), `export declare const ${name}: ${declared};`].join("\n");
  });
  const imports = 'import type { MessageType as $MessageType } from "wiretable";';
  return `${declareTypes(schema, options, comments)}\n${[imports, ...constants].join("\n\n")}\n`;
}
