import { unknownFields } from "@wiretable/runtime";
import { fieldsOf, inheritedKeys, type Message, quote } from "@wiretable/runtime/message";

/**
 * Returns the fields of a well-known type. Each is optional, so a value of another shape, such as the date of another
 * library, would pass for an empty message; that is a `TypeError` which starts with `expected`.
 */
export function fieldsOrThrow(value: unknown, keys: readonly string[], expected: string): Message {
  const fields = fieldsOf(value, keys);
  if (!fields) throw new TypeError(expected);
  const given = value as Message;
  const stray = Object.keys(given).find(
    (key) => !keys.includes(key) && key !== unknownFields && given[key] !== undefined,
  );
  if (stray !== undefined) throw new TypeError(`${expected}, got one with the key ${quote(stray)}`);
  const [inherited] = inheritedKeys(given, keys);
  if (inherited) throw new TypeError(`${expected}, got one that only inherits ${quote(inherited)}`);
  // An instance may keep all that it has in private fields. The prototype of a plain object, of any realm, has none above it.
  const isInstance = !!Object.getPrototypeOf(Object.getPrototypeOf(given) ?? Object.prototype);
  if (isInstance && !keys.some((key) => key in given)) throw new TypeError(expected);
  return fields;
}
