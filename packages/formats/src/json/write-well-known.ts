/** Writes the well-known types that have a JSON representation of their own. A value that has none throws a `Fault`. */

import { clip, DecodeError } from "@wiretable/runtime";
import { canonicalOf, fieldsIn, REJECTED, reject } from "@wiretable/runtime/codec";
import { camelCase, type ScalarValue, snakeCase, WellKnown } from "@wiretable/runtime/descriptor";
import { elementsOf, emptyValue, isMissing, isTimestamp, type Message, quote } from "@wiretable/runtime/message";
import { Fault } from "@wiretable/runtime/wire";
import { type FindContent, transitType, unlistedContent } from "../any";
import { isDuration } from "../wkt/time";
import { constantKey, NULL } from "./constant";
import { fail } from "./expect";
import { type FieldMapping, JsonKind, type MessageMapping, mappingOfType } from "./mapping";
import type { JsonSink } from "./sink";

/** Writes what a well-known type holds. `depth` is how many more levels may open below the current message. */
export interface ContentWriter {
  readonly sink: JsonSink;
  readonly findContent: FindContent;
  message(mapping: MessageMapping, value: unknown, depth: number): void;
  /** Writes the fields of a message, with no braces. */
  members(mapping: MessageMapping, message: Message, depth: number): void;
  /** Writes the value of a field with no key, even if it is empty. */
  field(mapping: FieldMapping, value: unknown, depth: number): void;
}

const TYPE_KEY = /* @__PURE__ */ constantKey("@type");
const VALUE_KEY = /* @__PURE__ */ constantKey("value");

/** A path of a `FieldMask` that would not be read back from its lowerCamelCase form. */
const IRREVERSIBLE_PATH = /^$|[A-Z,]|_(?![a-z])/;

function given(message: Message, { field }: FieldMapping): unknown {
  const value = message[field.key];
  return isMissing(field, value) ? emptyValue(field) : value;
}

function scalar(message: Message, mapping: FieldMapping): ScalarValue {
  return canonicalOf(mapping.field, given(message, mapping));
}

function writeAny(writer: ContentWriter, { fields, table }: MessageMapping, message: Message, depth: number): void {
  const url = scalar(message, fields[0]) as string;
  const bytes = scalar(message, fields[1]) as Uint8Array;
  const { sink } = writer;
  const start = sink.position;
  if (!url && !bytes.length) {
    sink.endObject(start);
    return;
  }
  const type = transitType(writer.findContent(url) ?? fail(unlistedContent(url)), table.settings);
  const mapping = mappingOfType(type);
  sink.constant(TYPE_KEY);
  sink.string(url);
  try {
    const content = type.decode(bytes);
    if (depth < 1) reject();
    if (mapping.wellKnown) {
      sink.constant(VALUE_KEY);
      writer.message(mapping, content, depth - 1);
    } else {
      writer.members(mapping, fieldsIn(mapping.table, content), depth - 1);
    }
    sink.endObject(start);
  } catch (error) {
    // A message that was just decoded can be refused only for its depth.
    if (error === REJECTED || (error instanceof DecodeError && error.code === "max-depth")) {
      throw new Fault("max-depth", "nested deeper than maxDepth", 0);
    }
    if (error instanceof DecodeError) fail(`its value does not decode: ${error.message}`);
    throw error;
  }
}

function writeValue(writer: ContentWriter, { fields }: MessageMapping, message: Message, depth: number): void {
  let member: FieldMapping | undefined;
  for (const mapping of fields) {
    if (!isMissing(mapping.field, message[mapping.field.key])) member = member ? reject() : mapping;
  }
  if (!member) fail("a Value with no member set has no JSON form");
  const value = message[member.field.key];
  // Any number in `null_value` means null.
  if (member.kind === JsonKind.Enum && canonicalOf(member.field, value)) writer.sink.constant(NULL);
  else writer.field(member, value, depth);
  if (member.kind === JsonKind.Double && !Number.isFinite(value)) fail(`a Value that holds ${value} has no JSON form`);
}

function writeTime({ sink }: ContentWriter, { descriptor, fields, wellKnown }: MessageMapping, message: Message): void {
  const seconds = scalar(message, fields[0]);
  const time = { seconds: Number(seconds), nanos: scalar(message, fields[1]) as number };
  if (wellKnown === WellKnown.Timestamp && isTimestamp(time)) sink.timestamp(time);
  else if (wellKnown === WellKnown.Duration && isDuration(time)) sink.duration(time);
  else fail(`${seconds} seconds and ${time.nanos} nanos are not a valid ${descriptor.name}`);
}

function refusePath(path: string): never {
  const spelt = snakeCase(clip(path));
  // A map key in backticks is meant as it is written, so another spelling would name another key.
  const isHopeless = IRREVERSIBLE_PATH.test(spelt) || path.includes("`");
  fail(`the path ${quote(path)} has no JSON form${isHopeless ? "" : `; did you mean ${quote(spelt)}?`}`);
}

function formatFieldMask({ fields: [paths] }: MessageMapping, message: Message): string {
  return Array.from(elementsOf(given(message, paths)) ?? reject(), (element) => {
    const path = canonicalOf(paths.field, element) as string;
    if (IRREVERSIBLE_PATH.test(path)) refusePath(path);
    // In pieces, since a replacement holds all its matches at once.
    return path.replace(/.{0,4096}[^_]/gs, camelCase);
  }).join();
}

export function writeWellKnown(writer: ContentWriter, mapping: MessageMapping, message: Message, depth: number): void {
  const { fields, wellKnown } = mapping;
  if (wellKnown === WellKnown.Value) writeValue(writer, mapping, message, depth);
  else if (wellKnown === WellKnown.Any) writeAny(writer, mapping, message, depth);
  else if (wellKnown === WellKnown.FieldMask) writer.sink.string(formatFieldMask(mapping, message));
  else if (wellKnown === WellKnown.Timestamp || wellKnown === WellKnown.Duration) writeTime(writer, mapping, message);
  // The rest look like their only field.
  else writer.field(fields[0], given(message, fields[0]), depth);
}
