/** The syntax of messages, enums and `extend`. */

import {
  Edition,
  type EnumProto,
  type EnumValueProto,
  FieldType,
  type FileProto,
  type MessageProto,
  type NamedProto,
} from "@wiretable/runtime/descriptor";
import { type Field, readField, readMessageName, tolerateKeyword } from "./field";
import { renameClashingEntries } from "./map-entries";
import { acceptOptionStatement, readBrackets, readEnd, readOption } from "./option";
import { readExtensions, readReserved } from "./ranges";
import { append, type Located, type Source } from "./source";

/** protoc's limit, which also keeps every walk over a schema shallow. */
export const MAX_NESTING = 31;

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

/** Whether a field starts here whose type has a keyword of statements as its first part. That is tolerated. */
function startsWithKeyword(source: Source): boolean {
  const isType = source.startsDottedName() && /^(?:message|enum|option|oneof|reserved|extensions)$/.test(source.text);
  if (isType) tolerateKeyword(source);
  return isType;
}

function addMessage(source: Source, scope: Scope, depth: number, message: Located<MessageProto>): void {
  if (depth >= MAX_NESTING) source.fail(`messages can nest only ${MAX_NESTING} deep`, message.nameAt);
  append(scope, depth ? "nestedType" : "messageType", message);
}

function readMember(source: Source, scope: Scope, depth: number, within?: "oneof" | "extend"): Field {
  const { field, message } = readField(source, within);
  if (message) addMessage(source, scope, depth, message);
  if (message && field.type === FieldType.Group) readMessageBody(source, message, depth + 1);
  return field;
}

/** Reads the body of a oneof or an `extend`, in which protoc takes no empty statement, and wants at least one field. */
function readMembers(source: Source, readOne: () => void): void {
  if (!source.openBody()) return;
  if (source.text === "}") source.tolerateInsteadOf("a type");
  while (!source.accept("}")) {
    if (source.text !== ";") readOne();
    else {
      source.tolerateInsteadOf("a type");
      source.next();
    }
  }
}

function readOneof(source: Source, message: MessageProto, depth: number): void {
  const oneof = readName(source);
  const oneofIndex = append(message, "oneofDecl", oneof);
  readMembers(source, () => {
    if (!startsWithKeyword(source) && acceptOptionStatement(source, oneof, "Oneof")) return;
    const field = readMember(source, message, depth, "oneof");
    field.oneofIndex = oneofIndex;
    append(message, "field", field);
  });
}

/** Each proto3 `optional` field gets a oneof of its own, under a name that is free. */
export function addSyntheticOneofs(message: MessageProto): void {
  let taken: Set<string> | undefined;
  for (const field of message.field?.filter(({ proto3Optional }) => proto3Optional) ?? []) {
    taken ??= new Set([...(message.field ?? []), ...(message.oneofDecl ?? [])].map(({ name }) => name));
    let name = field.name[0] === "_" ? field.name : `_${field.name}`;
    while (taken.has(name)) name = `X${name}`;
    taken.add(name);
    field.oneofIndex = append(message, "oneofDecl", { name });
  }
}

function readMessageBody(source: Source, message: Located<MessageProto>, depth: number): void {
  if (!source.openBody()) return;
  while (source.hasStatement()) {
    if (startsWithKeyword(source)) {
      append(message, "field", readMember(source, message, depth));
      continue;
    }
    if (acceptDeclaration(source, message, depth) || acceptOptionStatement(source, message, "Message")) continue;
    if (source.accept("oneof")) readOneof(source, message, depth);
    else if (source.accept("reserved")) readReserved(source, message, false);
    else if (source.accept("extensions")) readExtensions(source, message);
    else append(message, "field", readMember(source, message, depth));
  }
  if (message.nestedType) renameClashingEntries(source, message);
  if (source.edition === Edition.Proto3) addSyntheticOneofs(message);
}

function readEnumValue(source: Source): EnumValueProto {
  const value = readName(source) as Located<EnumValueProto>;
  source.expect("=");
  value.numberAt = source.start;
  const number = source.integer("a number", true);
  // Flags are at times written unsigned, as in 0x80000000. They have the same 32 bits.
  value.number = number | 0;
  if (value.number >>> 0 === number && number !== value.number) {
    source.tolerate("a number is out of range", value.numberAt);
  } else if (number !== value.number) source.fail("a number is out of range", value.numberAt);
  const readValueOption = (): void => readOption(source, value, "EnumValue");
  readBrackets(source, readValueOption);
  readEnd(source, readValueOption);
  return value;
}

function readEnumBody(source: Source, type: Located<EnumProto>): void {
  const hasBody = source.openBody();
  while (hasBody && source.hasStatement()) {
    const { text } = source;
    if ((text === "option" || text === "reserved") && source.peek() === "=") {
      source.tolerate(`a value cannot be named "${text}"`, source.start);
      append(type, "value", readEnumValue(source));
    } else if (source.accept("reserved")) readReserved(source, type, true);
    else if (!acceptOptionStatement(source, type, "Enum")) append(type, "value", readEnumValue(source));
  }
  type.endAt = source.start;
}

function readExtend(source: Source, scope: Scope, depth: number): void {
  const extendeeAt = source.start;
  const extendee = readMessageName(source);
  readMembers(source, () => {
    append(scope, "extension", Object.assign(readMember(source, scope, depth, "extend"), { extendee, extendeeAt }));
  });
}

function readVisibility(source: Source): Visibility | undefined {
  const { text, start } = source;
  if (text !== "local" && text !== "export") return undefined;
  source.next();
  if (source.edition >= Edition.Year2024) return text === "local" ? Visibility.Local : Visibility.Export;
  // Before that edition the word may be a type, as in `local message = 1;`.
  if ((source.text === "message" || source.text === "enum") && source.peek() !== "=") {
    source.tolerate(`"${text}" needs edition 2024`, start);
  } else source.seek(start);
  return undefined;
}

/** Reads a message, an enum or an `extend`, if that is what follows. */
export function acceptDeclaration(source: Source, scope: Scope, depth: number): boolean {
  const visibility = readVisibility(source);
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
