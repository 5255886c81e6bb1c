/** What other packages may import as `@wiretable/formats`. */

export { findContent, transitType } from "./any";
export { problemOf } from "./explain";
export { customJsonName } from "./json/enum-name";
export { locate, seemsUtf16, withoutBom } from "./source";
export { readTextMessage } from "./text/read";
export { escapeBytes, spellFloat } from "./text/spell";
export { integerOf, Token, Tokenizer } from "./text/tokenizer";
