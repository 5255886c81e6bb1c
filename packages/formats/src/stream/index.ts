/** What other packages may import as `@wiretable/formats/stream`. */

export type { ChunkSource } from "./chunks";
export { decodeAllDelimited, decodeDelimited, decodeDelimitedBatches } from "./decode";
export { encodeAllDelimited, encodeDelimited } from "./encode";
export { DelimitedReader } from "./reader";
