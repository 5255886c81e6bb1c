/** Between the binary format and JSON, with no message in between. What the transcoder declines takes two steps. */

import { classOf, DecodeError, type MessageType, strictUtf8, toBytes, utf8Encoder } from "@wiretable/runtime";
import { fromJsonString } from "../json/from-json";
import { JSON_DEFAULTS, type JsonOptions } from "../json/options";
import { toJsonString } from "../json/to-json";
import { withDefaults } from "../options";
import { transcoderOf } from "./transcoder";

type Bytes = ArrayBufferView | ArrayBufferLike;

const viewOf = (input: Bytes): Uint8Array => (input instanceof Uint8Array ? input : toBytes(input));

/** Returns what `toJsonString(type, type.decode(bytes), options)` would, and throws what it would. */
export function binaryToJson<T>(type: MessageType<T>, bytes: Bytes, options?: JsonOptions): string {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const json = transcoder.toJsonString(viewOf(bytes), settings);
  return json ?? toJsonString(transcoder.type, transcoder.type.decode(bytes), settings);
}

/** Returns the UTF-8 of `binaryToJson`, for a response body or a file. */
export function binaryToJsonBytes<T>(
  type: MessageType<T>,
  bytes: Bytes,
  options?: JsonOptions,
): Uint8Array<ArrayBuffer> {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const output = transcoder.toJsonBytes(viewOf(bytes), settings);
  if (output) return transcoder.copy(output);
  return utf8Encoder.encode(toJsonString(transcoder.type, transcoder.type.decode(bytes), settings));
}

function sourceOf(json: string | Bytes): string | Uint8Array {
  if (typeof json === "string") return json;
  if (ArrayBuffer.isView(json) || classOf(json).endsWith("ArrayBuffer")) return viewOf(json);
  throw new TypeError(`jsonToBinary takes a string or its UTF-8, got ${classOf(json)}`);
}

function textOf(typeName: string, utf8: Uint8Array): string {
  try {
    // A browser's decoder refuses memory that is shared or can be resized.
    return strictUtf8.decode(new Uint8Array(utf8));
  } catch (error) {
    throw (error as Error).name === "TypeError"
      ? new DecodeError("invalid-utf8", typeName, "the JSON is not UTF-8; if it is UTF-16 or Latin-1, convert it", 0)
      : new DecodeError("max-decoded-bytes", typeName, "the JSON is longer than a string may be on this host", 0);
  }
}

/** Returns what `type.encode(fromJsonString(type, json, options))` would, and throws what it would. */
export function jsonToBinary<T>(
  type: MessageType<T>,
  json: string | Bytes,
  options?: JsonOptions,
): Uint8Array<ArrayBuffer> {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const source = sourceOf(json);
  const output = transcoder.toBinary(source, settings);
  if (output) return transcoder.copy(output);
  const text = typeof source === "string" ? source : textOf(type.descriptor.fullName, source);
  return transcoder.type.encode(fromJsonString(transcoder.type, text, settings));
}
