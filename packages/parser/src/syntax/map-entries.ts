/** protobufjs makes no message for the entry of a map, so a file may use the entry's name for something else. */

import { freeEntryName, type MessageProto, type NamedProto, type TypeProto } from "@wiretable/runtime/descriptor";
import type { Field } from "./field";
import type { Located, Source } from "./source";

const isEntry = ({ options }: TypeProto): boolean => !!options?.mapEntry;

/** The fields inside a message, at any depth, by the name of their type, unless a type nested there has that name. */
export function usersWithin({ nestedType = [] }: MessageProto): Map<string | undefined, Field> {
  const users = new Map<string | undefined, Field>();
  for (const nested of nestedType) {
    const inner = usersWithin(nested);
    for (const field of nested.field ?? []) inner.set(field.typeName, field as Field);
    for (const { name } of [...(nested.nestedType ?? []), ...(nested.enumType ?? [])]) inner.delete(name);
    for (const [name, field] of inner) users.set(name, field);
  }
  return users;
}

/** Gives an entry another name if the message declares its name too, and notes one whose name is used as a type. */
export function renameClashingEntries(source: Source, message: MessageProto): void {
  const { field = [], nestedType = [], enumType = [] } = message;
  const entries = nestedType.filter(isEntry) as Located<MessageProto>[];
  if (!entries.length) return;
  // An entry has the place of its map's name.
  const places = new Set(entries.map(({ nameAt }) => nameAt));
  const maps = new Map<number, Field>();
  const users = usersWithin(message);
  for (const one of field as Field[]) {
    if (places.has(one.nameAt)) maps.set(one.nameAt, one);
    else users.set(one.typeName, one);
  }
  const others = [...field, ...enumType, ...nestedType.filter((type) => !isEntry(type))];
  const declared = new Map(others.map((proto) => [proto.name, (proto as Located<NamedProto>).nameAt]));

  for (const entry of entries) {
    const { name, nameAt } = entry;
    const rename = (): void => {
      const map = maps.get(nameAt) as Field;
      entry.name = freeEntryName(map.name, (other) => declared.has(other) || users.has(other));
      map.typeName = entry.name;
      declared.set(entry.name, nameAt);
    };
    const [otherAt, user] = [declared.get(name), users.get(name)];
    if (otherAt !== undefined) {
      source.tolerate(`"${name}", the entry of a map, is already declared`, Math.max(nameAt, otherAt));
      rename();
      continue;
    }
    declared.set(name, nameAt);
    if (user) source.hidingEntries.push({ entry, user, rename });
  }
}

function typeNamesIn(messages: MessageProto[] = [], enums: TypeProto[] = []): string[] {
  return [
    ...enums.map(({ name }) => name),
    ...messages.flatMap((type) => (isEntry(type) ? [] : [type.name, ...typeNamesIn(type.nestedType, type.enumType)])),
  ];
}

/** Renames each entry that hides a type from a field. Whether there is such a type is known only from all the files. */
export function renameHidingEntries(sources: Source[]): void {
  let typeNames: Set<string> | undefined;
  for (const source of sources) {
    for (const { entry, user, rename } of source.hidingEntries) {
      typeNames ??= new Set(sources.flatMap(({ proto }) => typeNamesIn(proto.messageType, proto.enumType)));
      if (!typeNames.has(entry.name)) continue;
      source.tolerate(`"${entry.name}" is the entry of a map, not a type`, user.typeNameAt);
      rename();
    }
  }
}
