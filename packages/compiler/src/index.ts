/** What other packages may import as `@wiretable/compiler`. */

export { compile, type Rules, type Sources } from "./compile";
export { plainOptionKind } from "./options/plain";
export { parse, parseAsync } from "./parse";
export { isImportPath, parseFile } from "./syntax/file";
export { readConstant } from "./syntax/literal";
export { type Located, type OptionStatement, Source, type Target } from "./syntax/source";
