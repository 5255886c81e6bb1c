/** How proto-loader finds the fields of a value, and what it makes of those that `encode` would refuse. */

import { type FieldDescriptor, unknownFields } from "@wiretable/runtime";
import type { OneofOutline, WellKnown } from "@wiretable/runtime/descriptor";
import {
  type Admits,
  entriesOf,
  fieldsOf,
  type InputForm,
  isDate,
  type Message,
  type NamedField,
  notJsonForm,
} from "@wiretable/runtime/message";
import { classOf, isBytes } from "@wiretable/runtime/wire";
import { isMap } from "../names";
import type { Style } from "../options";
import { lenientCoercer } from "./coerce";

/** An entry whose value is none of its enum is left out. */
function readMap({ message }: FieldDescriptor, value: object): unknown {
  const entries = entriesOf(value) ?? Object.entries(value);
  const element = message?.fields[1];
  if (!element?.enum) return new Map(entries);
  const coerce = lenientCoercer(element);
  return new Map(entries.filter((entry) => coerce(entry[1]) !== undefined));
}

/** What is to be written for a property that holds `given`, or undefined for nothing. */
function readField(field: NamedField, given: unknown, style: Style): unknown {
  const { coerce, holdsNull } = field;
  const descriptor = field.descriptor as FieldDescriptor;
  if (isMap(descriptor, style) && given && typeof given === "object") return readMap(descriptor, given);
  if (descriptor.repeated) return given || undefined;
  const value = descriptor.enum && (given !== undefined || !holdsNull) ? coerce(given) : given;
  return value ?? (descriptor.required ? descriptor.defaultValue : undefined);
}

/** A message of protobufjs inherits a default for each field that is not set. Other inherited properties count. */
function inheritsDefaults(message: Message): boolean {
  return typeof message.$type === "object";
}

function readFields(value: unknown, properties: readonly NamedField[], style: Style): Message | undefined {
  if (typeof value !== "object" || !value || isDate(value)) return undefined;
  const message = value as Message;
  const ownOnly = inheritsDefaults(message);
  const fields: Message = Object.create(null);
  const lastMembers = new Map<OneofOutline, string>();
  for (const property of properties) {
    const { key } = property;
    const holder = ownOnly || key in Object.prototype ? fieldsOf(message, [key]) : message;
    const found = readField(property, holder?.[key], style);
    if (found === undefined) continue;
    fields[key] = found;
    const { oneof } = property.descriptor;
    if (!oneof) continue;
    if (holder?.[key] === null && lastMembers.has(oneof)) {
      fields[key] = undefined;
      continue;
    }
    // Several members of a oneof are no error here. A reader would keep only the last, so only that is written.
    if (lastMembers.has(oneof)) fields[lastMembers.get(oneof) as string] = undefined;
    lastMembers.set(oneof, key);
  }
  // Other libraries have this key too, and proto-loader ignores it.
  const unknown = fieldsOf(message, [])?.[unknownFields];
  if (isBytes(unknown)) fields[unknownFields] = unknown;
  return fields;
}

/** The quick test for a `Date` of any realm, and for another library's date. */
const mayBeDate = ({ getTime, toDate, toJSDate }: Message): boolean => !!(getTime || toDate || toJSDate);

/** Any object is a message here. But an array or a `Map` for one of the JSON types is JSON, and would be lost. */
export function admitsOf(kind: WellKnown, keys: readonly string[]): Admits | undefined {
  const admits = notJsonForm(kind, keys);
  return (
    admits &&
    ((value) => !Array.isArray(value) && (value.size === undefined || classOf(value) !== "Map") && admits(value))
  );
}

export function inputForm(style: Style): InputForm {
  return {
    fieldsOf: (value, properties) => readFields(value, properties, style),
    isDirect: (value) =>
      typeof value === "object" && !inheritsDefaults(value as Message) && !mayBeDate(value as Message),
  };
}
