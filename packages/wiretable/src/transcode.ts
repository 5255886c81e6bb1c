export { binaryToJson, binaryToJsonBytes, jsonToBinary } from "@wiretable/formats/transcode";
