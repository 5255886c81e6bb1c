/** The syntax of messages, enums and `extend`. */

import {
  Edition,
  type EnumProto,
  type EnumValueProto,
  FieldType,
  type FileProto,
  type MessageProto,
  type NamedProto,
} from "@wiretable/runtime";
import { type Field, readField, readMessageName } from "./field";
import { acceptOptionStatement, readBrackets, readOption } from "./option";
import { readExtensions, readReserved } from "./ranges";
import { append, type Located, type Source } from "./source";

/** protoc's limit, which also keeps every walk over a schema shallow. */
const MAX_NESTING = 31;

export const enum Visibility {
  Local = 1,
  Export,
}

/** A file at depth 0, and otherwise a message. */
type Scope = FileProto & MessageProto;

export function readName(source: Source): Located<NamedProto> {
  const nameAt = source.start;
  return { name: source.identifier(), nameAt };
}

function addMessage(source: Source, scope: Scope, depth: number, message: Located<MessageProto>): void {
  if (depth >= MAX_NESTING) source.fail(`messages can nest only ${MAX_NESTING} deep`, message.nameAt);
  append(scope, depth ? "nestedType" : "messageType", message);
}

function readMember(source: Source, scope: Scope, depth: number, within?: "oneof" | "extend"): Field {
  const [field, message] = readField(source, within);
  if (message) addMessage(source, scope, depth, message);
  if (message && field.type === FieldType.Group) readMessageBody(source, message, depth + 1);
  else source.expect(";");
  return field;
}

function readOneof(source: Source, message: MessageProto, depth: number): void {
  const oneof = readName(source);
  const oneofIndex = append(message, "oneofDecl", oneof);
  source.expect("{");
  do {
    if (acceptOptionStatement(source, oneof, "Oneof")) continue;
    const field = readMember(source, message, depth, "oneof");
    field.oneofIndex = oneofIndex;
    append(message, "field", field);
  } while (!source.accept("}"));
}

/** Each proto3 `optional` field gets a oneof of its own, under a name that is free. */
export function addSyntheticOneofs(message: MessageProto): void {
  let taken: Set<string> | undefined;
  for (const field of message.field ?? []) {
    if (!field.proto3Optional) continue;
    taken ??= new Set([...(message.field ?? []), ...(message.oneofDecl ?? [])].map(({ name }) => name));
    let name = field.name[0] === "_" ? field.name : `_${field.name}`;
    while (taken.has(name)) name = `X${name}`;
    taken.add(name);
    field.oneofIndex = append(message, "oneofDecl", { name });
  }
}

function readMessageBody(source: Source, message: Located<MessageProto>, depth: number): void {
  source.expect("{");
  while (source.hasStatement()) {
    if (acceptDeclaration(source, message, depth) || acceptOptionStatement(source, message, "Message")) continue;
    if (source.accept("oneof")) readOneof(source, message, depth);
    else if (source.accept("reserved")) readReserved(source, message, false);
    else if (source.accept("extensions")) readExtensions(source, message);
    else append(message, "field", readMember(source, message, depth));
  }
  if (source.edition === Edition.Proto3) addSyntheticOneofs(message);
}

function readEnumBody(source: Source, type: Located<EnumProto>): void {
  source.expect("{");
  while (source.hasStatement()) {
    if (source.accept("reserved")) readReserved(source, type, true);
    else if (!acceptOptionStatement(source, type, "Enum")) {
      const value = readName(source) as Located<EnumValueProto>;
      source.expect("=");
      value.numberAt = source.start;
      value.number = source.int32("a number", true);
      if (source.text === "[") readBrackets(source, () => readOption(source, value, "EnumValue"));
      source.expect(";");
      append(type, "value", value);
    }
  }
  type.endAt = source.start;
}

function readExtend(source: Source, scope: Scope, depth: number): void {
  const extendeeAt = source.start;
  const extendee = readMessageName(source);
  source.expect("{");
  do append(scope, "extension", Object.assign(readMember(source, scope, depth, "extend"), { extendee, extendeeAt }));
  while (!source.accept("}"));
}

function visibilityOf(keyword: string): Visibility | undefined {
  if (keyword === "local") return Visibility.Local;
  return keyword === "export" ? Visibility.Export : undefined;
}

/** Reads a message, an enum or an `extend`, if that is what follows. */
export function acceptDeclaration(source: Source, scope: Scope, depth: number): boolean {
  const visibility = source.edition < Edition.Year2024 ? undefined : visibilityOf(source.text);
  if (visibility) source.next();
  const { text } = source;
  if (text === "message" || text === "enum") {
    source.next();
    const type: Located<MessageProto & EnumProto> = readName(source);
    if (visibility) type.visibility = visibility;
    if (text === "enum") {
      append(scope, "enumType", type);
      readEnumBody(source, type);
    } else {
      addMessage(source, scope, depth, type);
      readMessageBody(source, type, depth + 1);
    }
  } else if (visibility) source.expected('"message" or "enum"');
  else if (source.accept("extend")) readExtend(source, scope, depth);
  else return false;
  return true;
}
