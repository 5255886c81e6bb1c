export {
  type ChunkSource,
  decodeAllDelimited,
  decodeDelimited,
  decodeDelimitedBatches,
  encodeAllDelimited,
  encodeDelimited,
} from "@wiretable/formats/stream";
