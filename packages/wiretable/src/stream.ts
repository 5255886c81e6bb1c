export type { ChunkSource } from "@wiretable/formats/stream/chunks";
export { decodeDelimited } from "@wiretable/formats/stream/decode";
export { encodeDelimited } from "@wiretable/formats/stream/encode";
