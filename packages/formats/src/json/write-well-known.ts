/** Writes the well-known types that have a JSON form of their own. What that form cannot hold is a `Fault`. */

import {
  camelCase,
  canonicalOf,
  DecodeError,
  elementsOf,
  emptyValue,
  Fault,
  type Message,
  REJECTED,
  readable,
  reject,
  type ScalarValue,
  snakeCase,
} from "@wiretable/runtime";
import { findContent, transitType, unknownContent } from "../any";
import { isDuration, isTimestamp } from "../wkt/time";
import { constantKey, NULL } from "./constant";
import { type FieldPlan, Form, type Plan, planOfType, WellKnown } from "./plan";
import type { JsonWriter } from "./writer";

const TYPE_KEY = /* @__PURE__ */ constantKey("@type");
const VALUE_KEY = /* @__PURE__ */ constantKey("value");

function fail(problem: string): never {
  throw new Fault("invalid-value", problem, 0);
}

function given(message: Message, { field }: FieldPlan): unknown {
  return message[field.key] ?? emptyValue(field);
}

function scalar(message: Message, plan: FieldPlan): ScalarValue {
  return canonicalOf(plan.field, given(message, plan));
}

function writeAny(writer: JsonWriter, { descriptor, fields, table }: Plan, message: Message, depth: number): void {
  const url = scalar(message, fields[0]) as string;
  const bytes = scalar(message, fields[1]) as Uint8Array;
  const { sink } = writer;
  const start = sink.position;
  if (!url && !bytes.length) {
    sink.endObject(start);
    return;
  }
  const type = transitType(findContent(descriptor, url) ?? fail(unknownContent(url)), table.settings);
  const plan = planOfType(type);
  sink.constant(TYPE_KEY);
  sink.string(url);
  try {
    const content = type.decode(bytes);
    if (depth < 1) reject();
    if (plan.wellKnown) {
      sink.constant(VALUE_KEY);
      writer.message(plan, content, depth - 1);
    } else {
      writer.members(plan, readable(plan.table, content), depth - 1);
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

function writeValue(writer: JsonWriter, { fields }: Plan, message: Message, depth: number): void {
  let member: FieldPlan | undefined;
  for (const plan of fields) if ((message[plan.field.key] ?? null) !== null) member = member ? reject() : plan;
  if (!member) fail("a Value with no member set has no JSON form");
  const value = message[member.field.key];
  // Any number in `null_value` means null.
  if (member.form === Form.Enum && canonicalOf(member.field, value)) writer.sink.constant(NULL);
  else writer.field(member, value, depth);
  if (member.form === Form.Double && !Number.isFinite(value)) fail(`a Value that holds ${value} has no JSON form`);
}

function writeTime({ sink }: JsonWriter, { descriptor, fields, wellKnown }: Plan, message: Message): void {
  const seconds = scalar(message, fields[0]);
  const time = { seconds: Number(seconds), nanos: scalar(message, fields[1]) as number };
  if (wellKnown === WellKnown.Timestamp && isTimestamp(time)) sink.timestamp(time);
  else if (wellKnown === WellKnown.Duration && isDuration(time)) sink.duration(time);
  else fail(`${seconds} seconds and ${time.nanos} nanos are not a valid ${descriptor.name}`);
}

function formatFieldMask({ fields: [paths] }: Plan, message: Message): string {
  return Array.from(elementsOf(given(message, paths)) ?? reject(), (element) => {
    const path = canonicalOf(paths.field, element) as string;
    const isReversible = path && !path.includes(",") && snakeCase(camelCase(path)) === path;
    return isReversible ? camelCase(path) : fail(`the path ${JSON.stringify(path)} has no JSON form`);
  }).join();
}

export function writeWellKnown(writer: JsonWriter, plan: Plan, message: Message, depth: number): void {
  const { fields, wellKnown } = plan;
  if (wellKnown === WellKnown.Transparent) writer.field(fields[0], given(message, fields[0]), depth);
  else if (wellKnown === WellKnown.Value) writeValue(writer, plan, message, depth);
  else if (wellKnown === WellKnown.Any) writeAny(writer, plan, message, depth);
  else if (wellKnown === WellKnown.FieldMask) writer.sink.string(formatFieldMask(plan, message));
  else writeTime(writer, plan, message);
}
