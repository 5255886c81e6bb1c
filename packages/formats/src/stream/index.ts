/** What other packages may import as `@wiretable/formats/stream`. */

export type { ChunkSource } from "./chunks";
export { decodeDelimited } from "./decode";
export { encodeDelimited } from "./encode";
export { DelimitedReader } from "./reader";
