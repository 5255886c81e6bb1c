/** The names that proto-loader gives to fields, oneofs and methods. */

import type { FieldDescriptor, FileDescriptor } from "@wiretable/runtime";
import { type FieldNode, FieldType, qualify, scopeOf } from "@wiretable/runtime/descriptor";
import type { Style } from "./options";

/** The files that proto-loader has built in. Their names were settled when it was built, so `keepCase` misses them. */
export const BUNDLED =
  /google\/protobuf\/(any|api|descriptor|duration|empty|field_mask|source_context|struct|timestamp|type|wrappers)\.proto$/;

/** Unlike protoc's rule, this drops an underscore only before a lower-case letter, and never the first character. */
function applyCase(name: string, file: FileDescriptor, { keepCase, isDescriptorSet }: Style): string {
  const keeps = isDescriptorSet || (BUNDLED.test(file.name) ? file.name.endsWith("/any.proto") : keepCase);
  return keeps ? name : name.replace(/(?<!^)_[a-z]/g, (pair) => pair[1].toUpperCase());
}

/** The name of a field in the scope that declares it. A group is named after its type. */
export function fieldName(field: FieldDescriptor, style: Style): string {
  const group = (field as FieldNode).proto.type === FieldType.Group && !style.isDescriptorSet && field.message?.name;
  return group ? group[0].toLowerCase() + group.slice(1) : applyCase(field.name, field.file, style);
}

export function propertyName(field: FieldDescriptor, style: Style): string {
  const name = fieldName(field, style);
  return field.extendee ? `.${qualify(scopeOf(field.fullName), name)}` : name;
}

/** From a descriptor set, proto-loader takes a map for a list of its entries. */
export function isMap(field: FieldDescriptor, style: Style): boolean {
  return field.map && !style.isDescriptorSet;
}

/** The name of a field's oneof. A proto3 `optional` field counts as the one member of a oneof of its own. */
export function oneofName(field: FieldDescriptor, style: Style): string | undefined {
  if (field.oneof) return applyCase(field.oneof.name, field.file, style);
  return (field as FieldNode).proto.proto3Optional && !field.extendee ? `_${fieldName(field, style)}` : undefined;
}

/** A word is a number, a run of capitals, or small letters with at most one capital first. */
const WORD = /\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** The second name under which grpc-js offers a method: `GetHTTPStatus` is also `getHttpStatus`. */
export function methodAlias(name: string): string {
  const words = (name.match(WORD) ?? []).map((word) => word.toLowerCase());
  return words.map((word, index) => (index ? word[0].toUpperCase() + word.slice(1) : word)).join("");
}
