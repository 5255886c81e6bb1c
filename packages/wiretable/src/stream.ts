export { type ChunkSource, decodeDelimited, encodeDelimited } from "@wiretable/formats/stream";
