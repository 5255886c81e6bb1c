/**
 * The third step of linking a file: the rules on which the engines and the formats rely. They are all that a descriptor
 * set is held to. The rules that refuse what would work anyway are in the parser, and apply to text.
 */

import { defaultOf } from "./defaults";
import { isInteger } from "./kinds";
import { type FieldNode, type MessageNode, type Node, refuse, tolerate } from "./nodes";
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
  if (value.enum?.values[0]?.number) tolerate(field, "the first value of an enum in a map must be 0", "typeName");
}

/** Where a fault is tolerated, a default that has no meaning is dropped. An enum's may be given as a number. */
function checkDefault(field: FieldNode, part: string): void {
  const { proto, message, repeated } = field;
  const text = proto.defaultValue;
  if (!field.hasPresence || message) tolerate(field, "this field cannot have a default", part);
  if (message || repeated) proto.defaultValue = undefined;
  else if (field.defaultValue === undefined) {
    tolerate(field, `invalid default ${text}`, "defaultValue");
    proto.defaultValue = field.enum?.values.find(({ number }) => `${number}` === text)?.name;
    field.defaultValue = defaultOf(field, proto.defaultValue);
  }
  field.hasDefault = proto.defaultValue !== undefined;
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
  if (hasDefault) checkDefault(field, blame("defaultValue"));
  if (field.enum?.closed && isImplicit) {
    tolerate(field, `this field cannot have the closed enum "${field.enum.fullName}"`, blame("typeName"));
  }
  // Only a lenient schema has these. A zero that is left out would be read as the default, so a field with any other
  // default must have presence. The value of a map's entry is always written.
  if (isImplicit && !parent?.mapEntry && (proto.defaultValue !== undefined || (field.enum && field.defaultValue)))
    field.hasPresence = true;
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

export function checkNode(node: Node): void {
  if (node.role === "Field") checkField(node);
  else if (node.role === "Enum") {
    const [first] = node.values;
    if (!first) {
      tolerate(node, "an enum needs a value");
      // A field of a closed one could hold nothing.
      node.closed = false;
    } else if (first.number && !node.closed) tolerate(first, "the first value of an open enum must be 0", "number");
  }
}
