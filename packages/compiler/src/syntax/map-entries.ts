/** protobufjs makes no message for the entry of a map, so a file may use the entry's name for something else. */

import { freeEntryName, type MessageProto, type NamedProto } from "@wiretable/runtime";
import type { Field } from "./field";
import type { Located, Source } from "./source";

/** Gives an entry another name if the message declares its name too, or uses it for a type of an outer scope. */
export function renameClashingEntries(source: Source, message: MessageProto): void {
  const { field = [], nestedType = [], enumType = [] } = message;
  const entries = nestedType.filter(({ options }) => options?.mapEntry) as Located<MessageProto>[];
  if (!entries.length) return;
  // An entry has the place of its map's name.
  const places = new Set(entries.map(({ nameAt }) => nameAt));
  const maps = new Map<number, Field>();
  const users = new Map<string | undefined, Field>();
  for (const one of field as Field[]) {
    if (places.has(one.nameAt)) maps.set(one.nameAt, one);
    else users.set(one.typeName, one);
  }
  for (const entry of entries) for (const one of entry.field as Field[]) users.set(one.typeName, one);
  const others = [...field, ...enumType, ...nestedType.filter(({ options }) => !options?.mapEntry)];
  const declared = new Map(others.map((proto) => [proto.name, (proto as Located<NamedProto>).nameAt]));

  for (const entry of entries) {
    const { name, nameAt } = entry;
    const [otherAt, user] = [declared.get(name), users.get(name)];
    if (otherAt !== undefined) {
      source.tolerate(`"${name}", the entry of a map, is already declared`, Math.max(nameAt, otherAt));
    } else if (user) source.tolerate(`"${name}" is the entry of a map, not a type`, user.typeNameAt);
    if (otherAt !== undefined || user) {
      const map = maps.get(nameAt) as Field;
      entry.name = freeEntryName(map.name, (other) => declared.has(other) || users.has(other));
      map.typeName = entry.name;
    }
    declared.set(entry.name, nameAt);
  }
}
