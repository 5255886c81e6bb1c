/**
 * How proto-loader finds the fields of a value. The specialized tier reads most objects in line, and comes here only for
 * the odd ones; the other tiers come here for all.
 */

import type { OneofDescriptor } from "@wiretable/runtime/descriptor/model";
import { entriesOf, fieldsOf, type Message } from "@wiretable/runtime/message/object";
import { type Property, type Shape, shapeOf } from "@wiretable/runtime/message/shape";
import { unknownFields } from "@wiretable/runtime/message/unknown";

/** An entry whose value is none of its enum is left out. */
function readMap({ field, settings }: Property, value: object): unknown {
  const entries = entriesOf(value) ?? Object.entries(value);
  const element = field.message && shapeOf(field.message, settings).properties[1];
  return new Map(element?.field.enum ? entries.filter((entry) => element.coerce(entry[1]) !== undefined) : entries);
}

/** What is to be written for a property that holds `given`, or undefined for nothing. */
function readField(property: Property, given: unknown): unknown {
  const { field } = property;
  if (field.map && given && typeof given === "object") return readMap(property, given);
  if (field.repeated) return given || undefined;
  const value = field.enum ? property.coerce(given) : given;
  return value ?? (field.required ? field.defaultValue : undefined);
}

/** An object that holds just what is to be written, or undefined if `value` is no message. */
export function readFields({ properties }: Shape, value: unknown): Message | undefined {
  if (typeof value !== "object" || !value) return undefined;
  const message = value as Message;
  // A message of protobufjs inherits a default for each field that is not set.
  const inheritsDefaults = typeof message.$type === "object";
  const fields: Message = Object.create(null);
  const chosen = new Map<OneofDescriptor, string>();
  for (const property of properties) {
    const { key, field } = property;
    const holder = inheritsDefaults || key in Object.prototype ? fieldsOf(message, [key]) : message;
    const found = readField(property, holder?.[key]);
    if (found === undefined) continue;
    fields[key] = found;
    if (!field.oneof) continue;
    // Of several members, a reader would keep only the last.
    if (chosen.has(field.oneof)) fields[chosen.get(field.oneof) as string] = undefined;
    chosen.set(field.oneof, key);
  }
  fields[unknownFields] = message[unknownFields];
  return fields;
}
