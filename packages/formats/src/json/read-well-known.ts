/** Reads the well-known types that have a JSON representation of their own. */

import { snakeCase, WellKnown } from "@wiretable/runtime/descriptor";
import { isPlain, type Message } from "@wiretable/runtime/message";
import { Cost } from "@wiretable/runtime/table";
import { Fault } from "@wiretable/runtime/wire";
import { type FindContent, transitType, unlistedContent } from "../any";
import { present } from "../assemble";
import { expectObject, mismatch } from "./expect";
import { type FieldMapping, type MessageMapping, mappingOfType } from "./mapping";
import { parseString } from "./parse-scalar";
import { parseDuration, parseTimestamp } from "./time";

/** Reads what a well-known type holds. `depth` is how many more levels may open below the current message. */
export interface ContentReader {
  /** The keys met so far. Whoever walks an object without `whole` or `field` must add its keys. */
  keyCount: number;
  readonly findContent: FindContent;
  /** Adds to the estimate that `maxDecodedBytes` limits. */
  charge(cost: number, offset: number): void;
  /** Holds a string that the message will keep against both limits of size. */
  chargeText(text: string): void;
  /** Reads the content of an `Any`. `inAny` allows the key `"@type"`. */
  whole(mapping: MessageMapping, json: unknown, depth: number, inAny?: boolean): Message;
  /** Returns undefined for an empty list or map, and for an enum value that is ignored. */
  field(mapping: FieldMapping, json: unknown, depth: number): unknown;
  /** Throws for a key that is not a field, unless such keys are ignored. */
  unknown(mapping: MessageMapping, key: string, json: unknown): void;
  /** Records that `error` came from under `key` in the JSON, which is `step` in the path of the message, and returns it. */
  leave(key: string | number, step: string, error: unknown): unknown;
}

/** The index of the field of `Value` that holds `json`. */
function valueMemberFor(json: unknown): number | undefined {
  if (json === null) return 0;
  if (typeof json === "number" || typeof json === "bigint") return 1;
  if (typeof json === "string") return 2;
  if (typeof json === "boolean") return 3;
  if (typeof json === "object") return Array.isArray(json) ? 5 : 4;
}

function readAny(reader: ContentReader, mapping: MessageMapping, json: unknown, depth: number): unknown[] {
  const object = expectObject(json);
  const keys = Object.keys(object);
  if (!keys.length) return [];
  const given = keys.includes("@type") ? object["@type"] : undefined;
  const url = parseString(given) ?? mismatch('a type URL under "@type"', given);
  reader.chargeText(url);
  const descriptor = reader.findContent(url);
  if (!descriptor) throw reader.leave("@type", "", new Fault("invalid-value", unlistedContent(url), 0));
  const type = transitType(descriptor, mapping.table.settings);
  const contentMapping = mappingOfType(type);
  const pack = (content: Message): unknown[] => [url, present(mapping.fields[1].field, type.encode(content), 0)];
  // Go writes an `Empty` under "value", as it does the types that have a form of their own.
  const isEmptyValue = descriptor.fullName === "google.protobuf.Empty" && isPlain(object.value);
  if (!contentMapping.wellKnown && !isEmptyValue) return pack(reader.whole(contentMapping, object, depth - 1, true));

  reader.keyCount += keys.length;
  for (const key of keys) if (key !== "@type" && key !== "value") reader.unknown(mapping, key, object[key]);
  if (!keys.includes("value") || object.value === undefined)
    mismatch(`the ${descriptor.name} under "value"`, undefined);
  let content: Message;
  try {
    content = reader.whole(contentMapping, object.value, depth - 1);
  } catch (error) {
    throw reader.leave("value", ".value", error);
  }
  return pack(content);
}

function readPaths(reader: ContentReader, { field }: FieldMapping, json: unknown): string[] {
  const text = parseString(json);
  if (text === undefined || text.includes("_")) mismatch("lowerCamelCase paths with commas", json);
  reader.chargeText(text);
  reader.charge(Cost.List, 0);
  // Each path is paid for before any is made.
  let comma = -1;
  do {
    reader.charge(field.cost, 0);
    comma = text.indexOf(",", comma + 1);
  } while (comma >= 0);
  // In pieces, since a replacement holds all its matches at once.
  return text.replace(/.{1,4096}/gs, snakeCase).split(",");
}

/** Returns the values of the fields, for `assemble`. */
export function readWellKnown(reader: ContentReader, mapping: MessageMapping, json: unknown, depth: number): unknown[] {
  const { fields, wellKnown } = mapping;
  switch (wellKnown) {
    case WellKnown.Any:
      return readAny(reader, mapping, json, depth);
    case WellKnown.Timestamp:
    case WellKnown.Duration: {
      const isTimestamp = wellKnown === WellKnown.Timestamp;
      const time = typeof json === "string" && (isTimestamp ? parseTimestamp(json) : parseDuration(json));
      if (time) return [present(fields[0].field, BigInt(time.seconds), 0), time.nanos];
      return mismatch(
        isTimestamp
          ? 'a time such as "2030-01-31T08:00:00Z", in the years 1 to 9999'
          : 'a duration such as "1.5s", of at most 10,000 years',
        json,
      );
    }
    case WellKnown.FieldMask:
      return [json === "" ? undefined : readPaths(reader, fields[0], json)];
    case WellKnown.Value: {
      const values: unknown[] = new Array(fields.length);
      const member = valueMemberFor(json) ?? mismatch("a JSON value", json);
      values[member] = reader.field(fields[member], json, depth);
      return values;
    }
    default:
      return [reader.field(fields[0], json, depth)];
  }
}
