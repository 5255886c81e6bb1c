/** What other packages may import as `@wiretable/formats/transcode`. */

export { binaryToJson, binaryToJsonBytes, jsonToBinary } from "./convert";
export { transcoderOf } from "./transcoder";
