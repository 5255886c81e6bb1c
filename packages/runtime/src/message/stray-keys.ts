/** The keys of a value that are no field of its type. Mostly they are ignored; these are the rules for when they are not. */

import { WellKnown } from "../descriptor/special-types";
import type { Message } from "./object";

/** Whether `encode` takes an object with these keys. */
export type Admits = (value: Message) => boolean;

/** The option `unknownKeys: "error"`. */
export function onlyFields(keys: readonly string[]): Admits {
  const known = new Set(keys);
  return (value) => Object.keys(value).every((key) => known.has(key));
}

/**
 * Users give these types their JSON form, which would be written as an empty message. So an object that has keys must
 * have a field, and an `Any` that has `"@type"` must have its URL.
 */
export function notJsonForm(kind: WellKnown, keys: readonly string[]): Admits | undefined {
  if (kind === WellKnown.Any) {
    const [url, content] = keys;
    return (value) => url in value || (!value["@type"] && (content in value || !Object.keys(value).length));
  }
  if (kind !== WellKnown.Struct && kind !== WellKnown.Value && kind !== WellKnown.ListValue) return undefined;
  return (value) => {
    // The first key nearly always decides. `wiretable/grpc` takes any object for a message: also an array, which
    // inherits `values`, and a `Map`, whose keys are no properties.
    for (const first in value)
      return keys.includes(first) || (!Array.isArray(value) && keys.some((key) => key in value));
    return !value.size;
  };
}
