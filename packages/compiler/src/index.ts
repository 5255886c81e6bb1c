/** All that other packages may import from this one. What users may import is in packages/wiretable. */

export { compile, type Rules, type Sources } from "./compile";
export { type DefineOptions, define } from "./define/define";
export { type Field, field, type Oneof } from "./define/field";
export type { DefinedType, Infer, UnknownFields } from "./define/infer";
export {
  type LoadOptions,
  load,
  loadSync,
  loadWithSources,
  nameUnder,
  type Reading,
  readAll,
  readAllSync,
} from "./load";
export { parse, parseAsync } from "./parse";
export { isImportPath, parseFile } from "./syntax/file";
export { readConstant } from "./syntax/literal";
export { type Located, type OptionStatement, Source, type Target } from "./syntax/source";
export { builtInFile, isBuiltIn, plainOptionKind, standardType } from "./well-known";
