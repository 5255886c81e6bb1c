/** The declarations of a compiled module: the types that `wiretable types` writes, and a constant beside each. */

import { type MessageOptions, type Schema, settle } from "@wiretable/runtime";
import type { Comments } from "../declarations/comments";
import { declareTypes } from "../declarations/declarations";
import { docComment } from "../declarations/doc";
import { isMessage, nameTypes } from "../declarations/names";
import { enumDeclaration } from "./enums";

export function moduleDeclarations(schema: Schema, options: MessageOptions, comments: Comments): string {
  const settings = settle(options);
  const constants = [...nameTypes(schema)].map(([type, name]) => {
    const declared = isMessage(type) ? `$MessageType<${name}>` : enumDeclaration(type, settings, comments);
    return [...docComment(type, comments), `export declare const ${name}: ${declared};`].join("\n");
  });
  const imports = 'import type { MessageType as $MessageType } from "wiretable";';
  return `${declareTypes(schema, options, comments)}\n${[imports, ...constants].join("\n\n")}\n`;
}
