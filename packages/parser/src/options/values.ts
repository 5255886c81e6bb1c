/** Options are held as decoded messages. This file maps between their fields and their keys. */

import { settle } from "@wiretable/runtime";
import type { FieldNode, MessageNode, Pool } from "@wiretable/runtime/descriptor";
import { type Settings, shapeOf } from "@wiretable/runtime/message";

let settings: Settings | undefined;

export function optionSettings(): Settings {
  settings ??= settle({ engine: "js", defaults: false });
  return settings;
}

export function keyOf(field: FieldNode): string {
  if (field.extendee) return `[${field.fullName}]`;
  const { properties, keys } = shapeOf(field.parent as MessageNode, optionSettings());
  return keys[properties.findIndex((property) => property.descriptor.number === field.number)];
}

/** The field that a key of a message stands for. An extension is sought in the schema, since `type` may not know it. */
export function fieldOf(type: MessageNode, key: string, pool: Pool | undefined): FieldNode | undefined {
  if (key[0] === "[") return pool?.symbols.get(key.slice(1, -1)) as FieldNode | undefined;
  const { properties, keys } = shapeOf(type, optionSettings());
  return properties[keys.indexOf(key)]?.descriptor as FieldNode | undefined;
}
