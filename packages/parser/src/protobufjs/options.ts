/** The options in protobufjs's JSON, which are as they were written, as the values that their definitions ask for. */

import {
  camelCase,
  type FieldNode,
  findValue,
  fits,
  is64Bit,
  isInteger,
  type MessageNode,
} from "@wiretable/runtime/descriptor";
import { type Message, put } from "@wiretable/runtime/message";
import { classOf, utf8Encoder } from "@wiretable/runtime/wire";
import { keyOf, optionSettings } from "../options/values";
import { type Json, listAt, objectAt } from "./json";

export type FindExtension = (name: string) => FieldNode | undefined;

/** These say what a field is, and are no options in a descriptor. A message with `map_entry` is a plain one there. */
const NO_OPTIONS = ["default", "json_name", "proto3_optional", "map_entry"];

/** Each option that is set. `parsedOptions`, where there are any, keep the lists that `options` cuts to one element. */
export function optionsOf(place: string, json: Json): [name: string, value: unknown][] {
  const objects = json.parsedOptions ? listAt(place, "parsedOptions", json.parsedOptions) : [json.options];
  return objects
    .flatMap((object) => Object.entries(objectAt(place, "options", object)))
    .filter(([name]) => !NO_OPTIONS.includes(name));
}

function scalarOf({ kind, enum: enumType }: FieldNode, value: unknown): unknown {
  if (enumType) {
    return enumType.values.find(({ number }) => number === value)?.number ?? findValue(enumType, `${value}`)?.number;
  }
  if (kind === "bool") return typeof value === "boolean" ? value : undefined;
  if (kind === "string") return typeof value === "string" ? value : undefined;
  if (kind === "bytes") return typeof value === "string" ? utf8Encoder.encode(value) : undefined;
  if (typeof value !== "number") return undefined;
  if (!isInteger(kind)) return value;
  if (!Number.isSafeInteger(value) || !fits(kind, BigInt(value))) return undefined;
  return is64Bit(kind) ? BigInt(value) : value;
}

/** Sets what `path` names in a message. Returns false if the type has no such field, or the value does not suit it. */
function set(
  message: Message,
  type: MessageNode,
  path: string[],
  value: unknown,
  find: FindExtension,
  depth: number,
): boolean {
  const [part, ...rest] = path;
  const extension = /^[([]/.test(part) ? find(part.slice(1, -1)) : undefined;
  const field =
    extension?.extendee?.fullName === type.fullName
      ? extension
      : type.fields.find(({ name, camelName }) => name === part || camelName === camelCase(part));
  if (!field || field.map || !depth) return false;
  const key = keyOf(field);
  const held = Object.hasOwn(message, key) ? message[key] : undefined;
  const elements = (field.repeated && !rest.length ? [value].flat() : [value]).map((element) => {
    if (!field.message) return rest.length ? undefined : scalarOf(field, element);
    // A list of messages that was flattened to `list.field` has lost where its elements end.
    if (rest.length ? field.repeated : classOf(element) !== "Object") return undefined;
    const inner: Message = field.repeated ? {} : { ...(held as Message) };
    const parts = rest.length
      ? [[rest, element] as const]
      : Object.entries(element as Json).map(([name, one]) => [[name], one] as const);
    return parts.every(([names, one]) => set(inner, field.message as MessageNode, [...names], one, find, depth - 1))
      ? inner
      : undefined;
  });
  if (elements.includes(undefined)) return false;
  put(message, key, field.repeated ? [...((held as unknown[]) ?? []), ...elements] : elements[0]);
  return true;
}

/** `name` is as it is written in a file, such as `(google.api.http).get`. */
export function setOption(
  options: Message,
  type: MessageNode,
  name: string,
  value: unknown,
  find: FindExtension,
): boolean {
  return set(options, type, name.match(/\([^)]*\)|\[[^\]]*\]|[^.]+/g) ?? [""], value, find, optionSettings().maxDepth);
}
