/** All that other packages may import from this one. What users may import is in packages/wiretable. */

export { findContent, transitType } from "./any";
export { problemOf } from "./explain";
export { customJsonName } from "./json/enum-name";
export { fromJson, fromJsonString } from "./json/from-json";
export type { JsonOptions, JsonValue } from "./json/options";
export { toJson, toJsonString } from "./json/to-json";
export { locate, seemsUtf16, withoutBom } from "./source";
export type { ChunkSource } from "./stream/chunks";
export { decodeDelimited } from "./stream/decode";
export { encodeDelimited } from "./stream/encode";
export { DelimitedReader } from "./stream/reader";
export { fromText } from "./text/from-text";
export type { TextOptions } from "./text/options";
export { readTextMessage } from "./text/read";
export { escapeBytes, spellFloat } from "./text/spell";
export { toText } from "./text/to-text";
export { integerOf, Token, Tokenizer } from "./text/tokenizer";
export { packAny, unpackAny } from "./wkt/any";
export { structFromJson, structToJson } from "./wkt/struct";
export { durationFromMillis, durationToMillis, timestampFromDate, timestampToDate } from "./wkt/time";
