/** What other packages may import as `@wiretable/codegen`. */

export { type Comments, commentsOfDescriptorSet, commentsOfSources } from "./declarations/comments";
export { declareTypes } from "./declarations/declarations";
export { moduleDeclarations } from "./module/declarations";
export { moduleSource } from "./module/module";
