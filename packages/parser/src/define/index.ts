/** What other packages may import as `@wiretable/parser/define`. */

export { type DefineOptions, define } from "./define";
export { type Field, field, type Oneof } from "./field";
export type { DefinedType, Infer, UnknownFields } from "./infer";
