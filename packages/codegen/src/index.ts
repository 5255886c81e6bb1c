/** What other packages may import as `@wiretable/codegen`. */

export { type Comments, commentsOfDescriptorSet, commentsOfSources } from "./declarations/comments";
export { declareTypes } from "./declarations/declarations";
export type { Links } from "./files/links";
export { type FileModules, fileModules } from "./files/modules";
export { moduleTree } from "./files/tree";
export { moduleDeclarations } from "./module/declarations";
export type { ModuleKind } from "./module/kinds";
export { moduleSource } from "./module/module";
export { type ModuleOptions, type ModuleSettings, settleModule } from "./module/options";
