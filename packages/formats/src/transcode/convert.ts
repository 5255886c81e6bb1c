/** Between the binary format and JSON, with no message in between. What the transcoder declines takes two steps. */

import { DecodeError, type LeanType, shapeOfType } from "@wiretable/runtime";
import { toBytes } from "@wiretable/runtime/codec";
import { wayToBytes } from "@wiretable/runtime/message";
import { classOf, likelyCause, strictUtf8, utf8Encoder } from "@wiretable/runtime/wire";
import { MissingCodecError } from "#host";
import { fromJsonString } from "../json/from-json";
import { JSON_DEFAULTS, type JsonOptions } from "../json/options";
import { toJsonString, write } from "../json/to-json";
import { withDefaults } from "../options";
import { checkSize } from "../source";
import { Meter } from "./meter";
import { type Transcoder, transcoderOf } from "./transcoder";

type Bytes = ArrayBufferView | ArrayBufferLike;

const viewOf = (input: Bytes): Uint8Array => (input instanceof Uint8Array ? input : toBytes(input));

function inTwoSteps({ type, ranOutOfRoom }: Transcoder, bytes: Bytes, options: Required<JsonOptions>): string {
  const message = type.decode(bytes);
  // The transcoder's memory is full of the text already, so do not fill as much again only to fail.
  if (ranOutOfRoom) write(new Meter(), type, message, options);
  return toJsonString(type, message, options);
}

/**
 * Converts a binary message to ProtoJSON text without building the message. Returns the same text as
 * `toJsonString(type, type.decode(bytes), options)`. The type's limits apply, but options that only shape JavaScript
 * values, such as `int64`, `timestamps` and `wellKnown`, have no effect.
 *
 * `allowPartial` and `pick` apply too. Map entries are in the order of a JavaScript object, so keys that are array
 * indexes come first.
 *
 * @throws `DecodeError` if the bytes are not a valid message, or exceed a limit.
 * @throws `EncodeError` if a value has no JSON form, such as an `Any` of an unknown type, or if the JSON would be too
 * long for a string.
 */
export function binaryToJson<T>(type: LeanType<T>, bytes: Bytes, options?: JsonOptions): string {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const json = transcoder.toJsonString(viewOf(bytes), settings);
  return json ?? inTwoSteps(transcoder, bytes, settings);
}

/**
 * Converts a binary message to ProtoJSON, as `binaryToJson` does, and returns it as UTF-8 for a response body or a file.
 *
 * @throws `DecodeError` if the bytes are not a valid message, or exceed a limit.
 * @throws `EncodeError` if a value has no JSON form, such as an `Any` of an unknown type, or if the JSON would be too
 * long for a string.
 */
export function binaryToJsonBytes<T>(type: LeanType<T>, bytes: Bytes, options?: JsonOptions): Uint8Array<ArrayBuffer> {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const output = transcoder.toJsonBytes(viewOf(bytes), settings);
  if (output) return transcoder.copy(output);
  return utf8Encoder.encode(inTwoSteps(transcoder, bytes, settings));
}

function sourceOf(json: string | Bytes): string | Uint8Array {
  if (typeof json === "string") return json;
  if (ArrayBuffer.isView(json) || classOf(json).endsWith("ArrayBuffer")) return viewOf(json);
  throw new TypeError(`jsonToBinary takes a string or its UTF-8, got ${classOf(json)}${wayToBytes(json)}`);
}

function textOf(typeName: string, utf8: Uint8Array): string {
  // An array whose buffer is gone has no length, and to copy it would throw.
  if (!utf8.length) return "";
  try {
    // A browser's decoder refuses memory that is shared or can be resized.
    return strictUtf8.decode(new Uint8Array(utf8));
  } catch (error) {
    if (error instanceof MissingCodecError) throw error;
    const cause = likelyCause(utf8);
    const hint = cause && !cause.endsWith("JSON") ? cause : "; if it is UTF-16 or Latin-1, convert it";
    throw (error as Error).name === "TypeError"
      ? new DecodeError("invalid-utf8", typeName, `the JSON is not UTF-8${hint}`, 0)
      : new DecodeError("max-decoded-bytes", typeName, "the JSON is longer than a string may be on this host", 0);
  }
}

/**
 * Converts ProtoJSON, as a string or as UTF-8, to a binary message without building the message. Returns the same bytes
 * as `type.encode(fromJsonString(type, json, options))`. The type's limits and its option `deterministic` apply, but
 * options that only shape JavaScript values, such as `int64`, `timestamps` and `wellKnown`, have no effect.
 *
 * @throws `DecodeError` if the input is not JSON, does not fit the type, or exceeds a limit.
 * @throws `EncodeError` if the result would be longer than the type's `maxBytes`.
 */
export function jsonToBinary<T>(
  type: LeanType<T>,
  json: string | Bytes,
  options?: JsonOptions,
): Uint8Array<ArrayBuffer> {
  const transcoder = transcoderOf(type);
  const settings = withDefaults(options, JSON_DEFAULTS);
  const source = sourceOf(json);
  const output = transcoder.toBinary(source, settings);
  if (output) return transcoder.copy(output);
  checkSize(shapeOfType(type), source);
  const text = typeof source === "string" ? source : textOf(type.typeName, source);
  return transcoder.type.encode(fromJsonString(transcoder.type, text, settings));
}
