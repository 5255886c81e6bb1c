/** Stray keys: the keys of a value that are not read as fields of its type, and whose values would be lost. */

import { camelCase } from "../descriptor/names";
import { WellKnown } from "../descriptor/special-types";
import { folded, suggest } from "../descriptor/suggest";
import { clip } from "../errors";
import { hasGetter, inheritedKeys, type Message } from "./object";
import type { Shape } from "./shape";
import { OTHER_DATE } from "./timestamp";

/** A key whose value is undefined loses nothing, and is not among them. */
export function strayKeysOf({ properties, keys, knownKeys, wellKnown }: Shape, value: Message): string[] {
  // A getter may have the spelling of the `.proto` file, as the models of an ORM have for their columns.
  const getters = properties
    .filter(({ key, descriptor: { name } }) => name in value && !(key in value) && hasGetter(value, name))
    .map(({ descriptor }) => descriptor.name);
  const strays = [...Object.keys(value), ...getters]
    .filter((key) => !knownKeys.has(key) && value[key] !== undefined)
    .concat(inheritedKeys(value, knownKeys));
  // `packAny` gives the URL under both its names.
  if (wellKnown === WellKnown.Any)
    return strays.filter((key) => key === keys[0] || camelCase(key) !== "typeUrl" || value[key] !== value[keys[0]]);
  const isTime = wellKnown === WellKnown.Timestamp || wellKnown === WellKnown.Duration;
  // Another library's time has a getter for `seconds`, which may mean something else.
  if (!strays.length || (isTime && !("nanos" in value)) || !keys.some((key) => hasGetter(value, key))) return strays;
  // The getters of a class read its own state, which is stray only where it is a field in another spelling.
  return strays.filter((stray) => keys.some((key) => folded(key) === folded(stray) && !hasGetter(value, key)));
}

/** Why `key` is stray, and what was probably meant. */
export function strayProblem({ keys, knownKeys, oneofs, wellKnown }: Shape, key: string): string {
  if (knownKeys.has(key)) return "it is inherited; set it directly";
  const oneof = oneofs.find(({ name }) => folded(name) === folded(key));
  if (oneof) return `this is a oneof; set one of its members directly: ${clip(oneof.keys.join(", "))}`;
  const hint = suggest(key, keys) || (keys.length ? `; the fields are ${clip(keys.join(", "))}` : "");
  return `no such field${hint}${wellKnown === WellKnown.Timestamp ? OTHER_DATE : ""}`;
}
