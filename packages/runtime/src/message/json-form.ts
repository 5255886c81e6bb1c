import { WellKnown } from "../descriptor/special-types";
import type { Admits } from "./form";
import type { Message } from "./object";
import { unknownFields } from "./unknown";

/**
 * Users give these types their JSON form, which would be written as an empty message even where stray keys are ignored.
 * So an object that has keys must have a field, and an `Any` that has `"@type"` must have its URL.
 */
export function notJsonForm(kind: WellKnown, keys: readonly string[]): Admits | undefined {
  if (kind === WellKnown.Any) {
    const [url, content] = keys;
    return (value) =>
      url in value || (!(value["@type"] && Object.hasOwn(value, "@type")) && (content in value || isBlank(value)));
  }
  if (kind !== WellKnown.Struct && kind !== WellKnown.Value && kind !== WellKnown.ListValue) return undefined;
  return (value) => {
    // The first key nearly always decides.
    for (const first in value) return keys.includes(first) || keys.some((key) => key in value) || isBlank(value);
    return true;
  };
}

function isBlank(value: Message): boolean {
  return Object.keys(value).every((key) => key === unknownFields || value[key] === undefined);
}
