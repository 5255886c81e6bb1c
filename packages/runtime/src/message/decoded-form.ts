/** What `create` makes of the values that normalize.ts finds. The wording of an error needs none of it. */

import { EncodeError } from "../errors";
import type { Builder } from "./normalize";
import { type Message, put, putEntry } from "./object";
import { emptyValue, isZero, type Property, toTyped } from "./property";
import { REDACTED, unsafeInteger } from "./show";
import { unknownFields } from "./unknown";

/** From the elements of a list, or the entries of a map. */
function collectionOf(property: Property, members: unknown[]): unknown {
  if (!property.map) return property.typed ? toTyped(property, members) : members;
  const map: Message = {};
  for (const [key, value] of members as unknown[][]) putEntry(map, key, value);
  return map;
}

export const decodedForm: Builder = {
  present({ fromMessage, fromCanonical, expected }, value, path, isSecret) {
    const convert = fromMessage ?? fromCanonical;
    const result = convert ? convert(value as never) : value;
    if (result !== undefined) return result;
    // It can be encoded, but has no decoded form.
    throw new EncodeError(
      "invalid-value",
      path,
      expected ? `expected ${expected}` : unsafeInteger(isSecret ? REDACTED : value),
    );
  },
  assemble({ properties }, values, unknown) {
    const message: Message = {};
    for (const property of properties) if (property.always) put(message, property.key, emptyValue(property));
    for (const [property, value] of values) {
      const { key, repeated, always, implicit } = property;
      const isEmpty = repeated ? !(value as unknown[]).length : implicit && isZero(property, value);
      if (always || !isEmpty) put(message, key, repeated ? collectionOf(property, value as unknown[]) : value);
    }
    if (unknown) message[unknownFields] = unknown;
    return message;
  },
};
