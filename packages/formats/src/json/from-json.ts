import type { LeanType } from "@wiretable/runtime";
import { Fault } from "@wiretable/runtime/wire";
import { contentFinder } from "../any";
import { explainRead } from "../explain";
import { withDefaults } from "../options";
import { discreet } from "../redact";
import { sourceOf } from "../source";
import { type MessageMapping, mappingOfType } from "./mapping";
import { JSON_DEFAULTS, type JsonOptions } from "./options";
import { checkParsedSize } from "./parsed-size";
import { JsonReader } from "./reader";
import { offsetOf, parseExactly, repeatsKey } from "./syntax";

function readerFor(mapping: MessageMapping, options: Required<JsonOptions>, isFromText: boolean): JsonReader {
  const findContent = contentFinder(mapping.table.shape, options.types);
  return new JsonReader(mapping.table.settings, options, isFromText, findContent);
}

/**
 * Reads ProtoJSON that is already parsed, and returns a message in the form that `type.decode` returns. For text, use
 * `fromJsonString`: `JSON.parse` rounds large integers that are not in quotes.
 *
 * A 64-bit field also accepts a `bigint`, and base64 may lack its padding.
 *
 * @throws `DecodeError`, with the path of the field, if the value does not fit the type or exceeds a limit.
 */
export function fromJson<T>(type: LeanType<T>, json: unknown, options?: JsonOptions): T {
  const mapping = mappingOfType(type);
  const reader = readerFor(mapping, withDefaults(options, JSON_DEFAULTS), false);
  try {
    return reader.whole(mapping, json, mapping.table.settings.maxDepth) as T;
  } catch (error) {
    throw explainRead(mapping.table.shape, error);
  }
}

/**
 * Reads ProtoJSON text, and returns a message in the form that `type.decode` returns. Unlike `JSON.parse`, it keeps
 * large integers exact, and does not allow a key to be repeated.
 *
 * @throws `DecodeError`, with the path, line and column, if the text is not JSON, does not fit the type, or exceeds a
 * limit.
 */
export function fromJsonString<T>(type: LeanType<T>, text: string, options?: JsonOptions): T {
  const mapping = mappingOfType(type);
  const source = sourceOf(mapping.table.shape, text, "fromJsonString");
  const settings = withDefaults(options, JSON_DEFAULTS);
  try {
    checkParsedSize(source, mapping.table.settings.maxDecodedBytes);
    return (readQuickly(mapping, source, settings) ?? readExactly(mapping, source, settings)) as T;
  } catch (error) {
    const { descriptor, table } = mapping;
    const isMalformed = error instanceof Fault && error.code === "invalid-syntax";
    const find = contentFinder(table.shape, settings.types);
    throw explainRead(table.shape, isMalformed ? discreet(error, descriptor, source, find) : error, source);
  }
}

/** Returns undefined if the exact parser must say what is wrong, or if `JSON.parse` may have lost a key or a digit. */
function readQuickly(mapping: MessageMapping, source: string, options: Required<JsonOptions>): unknown {
  const reader = readerFor(mapping, options, true);
  try {
    const message = reader.whole(mapping, JSON.parse(source), mapping.table.settings.maxDepth);
    return repeatsKey(source, reader.keyCount) ? undefined : message;
  } catch (error) {
    // This is a fault of the whole text, so it is not worth two more parses to find its place.
    if (error instanceof Fault && error.code === "max-decoded-bytes") throw error;
    return undefined;
  }
}

function readExactly(mapping: MessageMapping, source: string, options: Required<JsonOptions>): unknown {
  const reader = readerFor(mapping, options, true);
  const json = parseExactly(source);
  try {
    return reader.whole(mapping, json, mapping.table.settings.maxDepth);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw Object.assign(error, { offset: offsetOf(source, reader.trail ?? []) });
  }
}
