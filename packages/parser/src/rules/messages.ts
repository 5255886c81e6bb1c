/** The rules for a message as a whole. */

import { Edition, type FieldNode, JsonFormat, type MessageNode, tolerate } from "@wiretable/runtime/descriptor";
import { checkNumbers } from "./numbers";

/** In proto2, two fields may share a JSON name unless both chose it. */
function checkJsonNames({ fields, features }: MessageNode, key: "camelName" | "jsonName"): void {
  const isChosen = (field: FieldNode): boolean => field[key] !== field.camelName;
  const seen = new Map<string, FieldNode>();
  for (const field of fields) {
    const other = seen.get(field[key]);
    if (!other) seen.set(field[key], field);
    else if (features.jsonFormat === JsonFormat.Allow || (isChosen(field) && isChosen(other))) {
      tolerate(field, `the JSON name "${field[key]}" is also used by "${other.name}"`);
    }
  }
}

function checkOneofs(message: MessageNode): void {
  const { oneofDecl } = message.proto;
  if (!oneofDecl) return;
  const used = new Set(message.fields.map(({ proto }) => proto.oneofIndex));
  const empty = oneofDecl.find((_, index) => !used.has(index));
  if (empty) tolerate(message, "a oneof needs a field", "name", empty);
}

export function checkMessage(message: MessageNode): void {
  const { fields } = message;
  checkNumbers(message, fields);
  checkOneofs(message);
  if (!message.options.deprecatedLegacyJsonFieldConflicts) {
    checkJsonNames(message, "camelName");
    if (fields.some((field) => field.jsonName !== field.camelName)) checkJsonNames(message, "jsonName");
  }
  if (message.messageSet && message.file.editionNumber === Edition.Proto3)
    tolerate(message, "proto3 has no MessageSet");
}
