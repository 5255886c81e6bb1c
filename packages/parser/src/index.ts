/** What other packages may import as `@wiretable/parser`. */

export { compile, type Sources } from "./compile";
export { importLists, isDispensable } from "./lenient/imports";
export { parse, parseAsync } from "./parse";
export { isImportPath, parseFile } from "./syntax/file";
export { readConstant } from "./syntax/literal";
export { type Located, type OptionStatement, Source } from "./syntax/source";
