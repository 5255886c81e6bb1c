/**
 * The third step of linking a file: the rules on which the engines and the formats rely. They are all that a descriptor
 * set is held to. The rules that refuse what would work anyway are in the compiler, and apply to text.
 */

import { isInteger } from "./kinds";
import { type FieldNode, type FileNode, type MessageNode, refuse } from "./nodes";
import { Edition, Limit } from "./proto";

function isEntryField(field: FieldNode, name: string, number: number): boolean {
  return field.name === name && field.number === number && !field.repeated && !field.required;
}

function checkMap(field: FieldNode, entry: MessageNode): void {
  const [key, value] = entry.fields;
  const isEntry = entry.fields.length === 2 && isEntryField(key, "key", 1) && isEntryField(value, "value", 2);
  if (!isEntry || !field.repeated || field.delimited || field.extendee) {
    refuse(field, `"${entry.name}" is the entry of a map, not a type`, "typeName");
  }
  if (!isInteger(key.kind) && key.kind !== "bool" && key.kind !== "string") {
    refuse(field, "a map key must be an integer, bool or string", "typeName");
  }
  if (value.enum?.values[0]?.number) refuse(field, "the first value of an enum in a map must be 0", "typeName");
}

function checkField(field: FieldNode): void {
  const { proto, number, extendee, message, repeated } = field;
  const parent = field.parent.role === "Message" ? field.parent : undefined;
  const hasDefault = proto.defaultValue !== undefined;
  const isImplicit = !field.hasPresence && !repeated;
  // In editions, implicit presence comes from a feature, and protoc then reports the error at the field's name.
  const blame = (part: string): string => (isImplicit && field.file.editionNumber > Edition.Proto3 ? "name" : part);
  if (number < 1 || (number > Limit.FieldNumber && !extendee?.messageSet)) {
    refuse(field, "a field number must be from 1 to 536870911", "number");
  }
  if (hasDefault) {
    if (!field.hasPresence || message) refuse(field, "this field cannot have a default", blame("defaultValue"));
    if (field.defaultValue === undefined) refuse(field, `invalid default ${proto.defaultValue}`, "defaultValue");
  }
  if (field.enum?.closed && isImplicit) {
    refuse(field, `this field cannot have the closed enum "${field.enum.fullName}"`, blame("typeName"));
  }
  if (proto.oneofIndex !== undefined && (repeated || field.required || !(field.oneof || proto.proto3Optional))) {
    refuse(field, "invalid oneof");
  }
  // A default would make the tiers differ: the kernel reads a missing key or value as zero, the js engine as the default.
  if (parent?.mapEntry && (repeated || field.oneof || hasDefault)) refuse(field, "invalid entry of a map");
  if (field.map) checkMap(field, message as MessageNode);
  const isOptionalMessageExtension = extendee && message && !repeated;
  if ((extendee ?? parent)?.messageSet && !isOptionalMessageExtension) {
    refuse(field, "a MessageSet has only extensions that are optional messages", extendee ? "typeName" : "name");
  }
}

export function checkFile(file: FileNode): void {
  for (const node of file.nodes) {
    if (node.role === "Field") checkField(node);
    else if (node.role === "Enum") {
      const [first] = node.values;
      if (!first) refuse(node, "an enum needs a value");
      if (first.number && !node.closed) refuse(first, "the first value of an open enum must be 0", "number");
    }
  }
}
