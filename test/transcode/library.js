/** The functions that compare.js and fuzz.js take, from the sources. */
export { parse } from "wiretable";
export { fromJsonString, toJsonString } from "wiretable/json";
export { propertyOf } from "wiretable/message";
export { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
