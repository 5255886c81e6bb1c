/** The rules for one field or extension. */

import {
  Edition,
  type FieldNode,
  FieldType,
  is64Bit,
  isPackable,
  Label,
  type MessageNode,
  mapEntryName,
  Presence,
  RepeatedEncoding,
  tolerate,
} from "@wiretable/runtime/descriptor";
import { checkDeclared, rangeOf } from "./declarations";
import { isLite } from "./files";

function checkMap(field: FieldNode, entry: MessageNode): void {
  if (entry.parent !== field.parent || entry.name !== mapEntryName(field.name)) {
    tolerate(field, `"${entry.name}" is the entry of a map, not a type`, "typeName");
  }
}

export function checkExtension(field: FieldNode, extendee: MessageNode): void {
  const { number } = field;
  const { fullName } = extendee;
  const range = rangeOf(extendee, number);
  if (!range) tolerate(field, `number ${number} is in no extension range of "${fullName}"`, "number");
  if (field.required) tolerate(field, "an extension cannot be required", field.options.features ? "name" : "typeName");
  if (field.jsonName !== field.camelName) tolerate(field, "an extension cannot have a JSON name", "jsonName");
  if (extendee.messageSet && field.proto.type === FieldType.Group) {
    tolerate(field, "a MessageSet has no groups", "typeName");
  }
  if (field.file.editionNumber === Edition.Proto3 && !/^google\.protobuf\.\w+Options$/.test(fullName)) {
    tolerate(field, "proto3 can extend only options", "extendee");
  }
  if (isLite(field.file) && !isLite(extendee.file)) {
    tolerate(field, "a LITE_RUNTIME file can extend only its like", "extendee");
  }
  if (range) checkDeclared(field, extendee, range);
}

/** The first feature that the field sets, and that means nothing for a field of its sort. */
function misplacedFeature(field: FieldNode): string | undefined {
  const { fieldPresence, repeatedFieldEncoding, utf8Validation, messageEncoding } = field.options.features ?? {};
  const { repeated, message, map } = field;
  const holdsStrings = (map ? (message as MessageNode).fields : [field]).some(({ kind }) => kind === "string");
  if (
    fieldPresence &&
    (repeated || field.oneof || field.extendee || (message && fieldPresence === Presence.Implicit))
  ) {
    return "field_presence";
  }
  if (repeatedFieldEncoding && !(repeatedFieldEncoding === RepeatedEncoding.Packed ? isPackable(field) : repeated)) {
    return "repeated_field_encoding";
  }
  if (utf8Validation && !holdsStrings) return "utf8_validation";
  return messageEncoding && (!message || map) ? "message_encoding" : undefined;
}

export function checkFieldOptions(field: FieldNode): void {
  const { options, kind, file } = field;
  // The key and the value of a map have copies of its features, which need not suit both.
  const feature = options.features && !field.parent.options.mapEntry && misplacedFeature(field);
  if (feature) tolerate(field, `this field cannot have that ${feature}`);
  if (options.packed && !isPackable(field)) tolerate(field, "only repeated numbers can be packed", "typeName");
  if ((options.lazy || options.unverifiedLazy) && (!field.message || field.delimited)) {
    tolerate(field, "only a message field can be lazy", "typeName");
  }
  if (options.unverifiedLazy && field.extendee) tolerate(field, "an extension cannot be unverified_lazy", "typeName");
  if (options.jstype && !is64Bit(kind)) tolerate(field, "jstype is only for 64-bit integers", "typeName");
  if (options.ctype !== undefined && file.editionNumber >= Edition.Year2024) {
    tolerate(field, 'this edition has no "ctype"; features.(pb.cpp).string_type takes its place', "typeName");
  }
}

export function checkField(field: FieldNode): void {
  const { proto, number, jsonName } = field;
  const edition = field.file.editionNumber;
  if (number >= 19000 && number <= 19999) tolerate(field, "numbers from 19000 to 19999 are reserved", "number");
  if (edition > Edition.Proto2 && (proto.label === Label.Required || proto.type === FieldType.Group)) {
    tolerate(field, "only proto2 has required fields and groups", "typeName");
  }
  if (edition === Edition.Proto3) {
    if (proto.defaultValue !== undefined) tolerate(field, "this field cannot have a default", "defaultValue");
    if (field.enum?.closed)
      tolerate(field, `this field cannot have the closed enum "${field.enum.fullName}"`, "typeName");
  }
  if (jsonName !== field.camelName) {
    if (jsonName.includes("\0")) tolerate(field, "a JSON name cannot hold NUL", "jsonName");
    if (/^\[.*\]$/s.test(jsonName) && !field.parent.options.deprecatedLegacyJsonFieldConflicts) {
      tolerate(field, "a JSON name in brackets would stand for an extension");
    }
  }
  if (field.map) checkMap(field, field.message as MessageNode);
}
