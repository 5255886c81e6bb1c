export { type DefineOptions, define } from "@wiretable/compiler/define/define";
export { type Field, field, type Oneof } from "@wiretable/compiler/define/field";
export type { DefinedType, Infer, UnknownFields } from "@wiretable/compiler/define/infer";
