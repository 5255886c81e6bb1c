/** What other packages may import as `@wiretable/codegen`. */

export { type Comments, commentsOfDescriptorSet, commentsOfSources } from "./declarations/comments";
export { declareTypes, type ShapeOptions } from "./declarations/declarations";
export { moduleDeclarations } from "./module/declarations";
export { moduleSource } from "./module/module";
