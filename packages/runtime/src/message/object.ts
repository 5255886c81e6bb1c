/** Messages and maps as plain objects, in which any name is only data. */

import { classOf } from "../wire/bytes";
import { unknownFields } from "./unknown";

export type Message = Record<string, unknown>;

export function defineOwn(object: Message, key: string, value?: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** `object[key] = value`, but `__proto__` too becomes an own property, as does a name that a frozen prototype has. */
export function put(object: Message, key: string, value: unknown): void {
  try {
    if (key !== "__proto__") object[key] = value;
    else defineOwn(object, key, value);
  } catch {
    defineOwn(object, key, value);
  }
}

const FAR_INDEX = 2 ** 30;

/** Adds an entry to a map. A key that is not a string becomes one. */
export function putEntry(map: Message, key: unknown, value: unknown): void {
  // For a key such as 1000, V8 makes room for all the keys below it: 12 KB for 7 bytes of input. Once an object has had
  // a far index, it keeps such keys in a hash table.
  const index = (key as string).length > 4 ? 0 : Number(key);
  if (index > 3 && index < 5000 && !(index - 1 in map || FAR_INDEX in map)) {
    map[FAR_INDEX] = 0;
    delete map[FAR_INDEX];
  }
  put(map, key as string, value);
}

export function isPlain(value: unknown): value is Message {
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** Whether the class of `value` has a getter for `key`. What is added to `Object.prototype` does not count. */
export function hasGetter(value: object, key: string): boolean {
  const prototype = Object.getPrototypeOf(value);
  if (!prototype || !Object.getPrototypeOf(prototype)) return false;
  const property = Object.getOwnPropertyDescriptor(prototype, key);
  return property ? !!property.get : hasGetter(prototype, key);
}

/**
 * Own properties and the getters of a class are values. Other inherited properties are not: neither `toString`, nor the
 * defaults that some libraries put on a prototype, nor what a key `__proto__` in parsed JSON put there.
 */
function isRead(value: object, key: string): boolean {
  return Object.hasOwn(value, key) || hasGetter(value, key);
}

/** Gives an object in which `object[key]` is the value of that field, or undefined if `value` is no message. */
export function fieldsOf(value: unknown, keys: readonly string[]): Message | undefined {
  if (!isPlain(value) && classOf(value) !== "Object") return undefined;
  const message = value as Message;
  const prototype = Object.getPrototypeOf(message);
  if (!prototype || !(unknownFields in prototype || keys.some((key) => key in prototype))) return message;
  const fields: Message = Object.create(null);
  for (const key of [...keys, unknownFields]) {
    if (isRead(message, key)) fields[key] = message[key];
  }
  return fields;
}

/** Those of `keys` whose data `value` inherits from another object, as by `Object.create`. A class has only defaults. */
export function inheritedKeys(value: Message, keys: Iterable<string>): string[] {
  const prototype = Object.getPrototypeOf(value);
  if (!prototype || Object.hasOwn(prototype, "constructor")) return [];
  return [...keys].filter((key) => !(key in Object.prototype) && !isRead(value, key) && value[key] !== undefined);
}

/** The elements of a repeated field, or undefined if `value` is no list. */
export function elementsOf(value: unknown): ArrayLike<unknown> | undefined {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList ? (value as ArrayLike<unknown>) : undefined;
}

/** The entries of a map field, or undefined if `value` is no map. */
export function entriesOf(value: unknown): [unknown, unknown][] | undefined {
  const kind = classOf(value);
  if (kind === "Map") return [...(value as Map<unknown, unknown>)];
  return kind === "Object" || isPlain(value) ? Object.entries(value as Message) : undefined;
}

/** The JavaScript engine's own copy of a property name. An inline cache knows a name by identity, and misses on any other copy. */
export function intern(key: string): string {
  return Object.keys({ [key]: 0 })[0];
}
