/** From a schema, options and comments to text. Whoever calls these reads and writes the files. */

export { type Comments, commentsOfDescriptorSet, commentsOfSources } from "./declarations/comments";
export { declareTypes, type ShapeOptions } from "./declarations/declarations";
export { moduleDeclarations } from "./module/declarations";
export { moduleSource } from "./module/module";
