/** What other packages may import as `@wiretable/formats/transcode`. */

export { binaryToJson, binaryToJsonBytes, jsonToBinary } from "./transcode";
export { transcoderOf } from "./transcoder";
