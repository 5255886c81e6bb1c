/** Reads the well-known types that have a JSON form of their own. */

import { camelCase, Fault, type Message, snakeCase } from "@wiretable/runtime";
import { findContent, transitType, unknownContent } from "../any";
import { present } from "../assemble";
import { parseString } from "./parse-scalar";
import { type Plan, planOfType, WellKnown } from "./plan";
import type { JsonReader } from "./reader";
import { parseDuration, parseTimestamp } from "./time";

/** The place among the fields of `Value` of the one that holds `json`. */
function valueMemberFor(json: unknown): number | undefined {
  if (json === null) return 0;
  if (typeof json === "number" || typeof json === "bigint") return 1;
  if (typeof json === "string") return 2;
  if (typeof json === "boolean") return 3;
  if (typeof json === "object") return Array.isArray(json) ? 5 : 4;
}

function readAny(reader: JsonReader, plan: Plan, json: unknown, depth: number): unknown[] {
  const object = reader.object(json);
  const keys = Object.keys(object);
  if (!keys.length) return [];
  const url = parseString(object["@type"]) ?? reader.mismatch('a type URL under "@type"', object["@type"]);
  const descriptor = findContent(plan.descriptor, url);
  if (!descriptor) throw reader.leave("@type", "", new Fault("invalid-value", unknownContent(url), 0));
  const type = transitType(descriptor, plan.table.settings);
  const contentPlan = planOfType(type);
  if (!contentPlan.wellKnown) return [url, type.encode(reader.message(contentPlan, object, depth - 1, true))];

  reader.keyCount += keys.length;
  for (const key of keys) if (key !== "@type" && key !== "value") reader.unknown(plan, key, object[key]);
  if (object.value === undefined) reader.mismatch(`the ${descriptor.name} under "value"`, undefined);
  let content: Message;
  try {
    content = reader.message(contentPlan, object.value, depth - 1);
  } catch (error) {
    throw reader.leave("value", ".value", error);
  }
  return [url, type.encode(content)];
}

/** Gives the values of the fields, for `assemble`. */
export function readWellKnown(reader: JsonReader, plan: Plan, json: unknown, depth: number): unknown[] {
  const { fields, wellKnown } = plan;
  switch (wellKnown) {
    case WellKnown.Any:
      return readAny(reader, plan, json, depth);
    case WellKnown.Timestamp:
    case WellKnown.Duration: {
      const isTimestamp = wellKnown === WellKnown.Timestamp;
      const time = typeof json === "string" && (isTimestamp ? parseTimestamp(json) : parseDuration(json));
      if (time) return [present(fields[0].field, BigInt(time.seconds), 0), time.nanos];
      return reader.mismatch(
        isTimestamp
          ? 'a time such as "2030-01-31T08:00:00Z", in the years 1 to 9999'
          : 'a duration such as "1.5s", of at most 10,000 years',
        json,
      );
    }
    case WellKnown.FieldMask: {
      const text = parseString(json);
      const paths = text ? text.split(",").map(snakeCase) : undefined;
      if (text !== (paths?.map(camelCase).join() ?? "")) reader.mismatch("lowerCamelCase paths with commas", json);
      return [paths];
    }
    case WellKnown.Value: {
      const values: unknown[] = new Array(fields.length);
      const member = valueMemberFor(json) ?? reader.mismatch("a JSON value", json);
      values[member] = reader.field(fields[member], json, depth);
      return values;
    }
    default:
      return [reader.field(fields[0], json, depth)];
  }
}
