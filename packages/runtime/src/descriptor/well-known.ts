/** The `google/protobuf/*.proto` files that protoc ships. Every schema can import them without supplying them. */

import { link } from "./link";
import type { FieldNode, MessageNode, Pool } from "./nodes";
import type { FileProto } from "./proto";
import { BUILT_IN_FILES } from "./well-known-data";

export const DESCRIPTOR_PROTO = "google/protobuf/descriptor.proto";

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(BUILT_IN_FILES, name);
}

/** Returns a new proto each time, since linking changes it. */
export function builtInFile(name: string): FileProto | undefined {
  return isBuiltIn(name) ? { name, ...BUILT_IN_FILES[name]() } : undefined;
}

let standard: Pool | undefined;

/** A message of descriptor.proto, linked apart from any schema: it has the standard options and no custom ones. */
export function standardType(name: string): MessageNode {
  standard ??= link([DESCRIPTOR_PROTO], builtInFile);
  return standard.findMessage(`google.protobuf.${name}`) as MessageNode;
}

let allBuiltIn: Pool | undefined;

/** A message of any built-in file, whether or not a schema imports that. */
export function findBuiltIn(fullName: string): MessageNode | undefined {
  if (!fullName.startsWith("google.protobuf.")) return undefined;
  allBuiltIn ??= link(Object.keys(BUILT_IN_FILES), builtInFile);
  return allBuiltIn.findMessage(fullName);
}

function withField(message: MessageNode, name: string, change: Partial<FieldNode>): MessageNode {
  return { ...message, fields: message.fields.map((field) => (field.name === name ? { ...field, ...change } : field)) };
}

let opaqueSet: MessageNode | undefined;

/**
 * `FileDescriptorSet`, but with each file's `source_code_info` as bytes. Where a set has source information, that is
 * most of the set, and a schema has no use for it.
 */
export function setWithOpaqueSourceInfo(): MessageNode {
  opaqueSet ??= withField(standardType("FileDescriptorSet"), "file", {
    message: withField(standardType("FileDescriptorProto"), "source_code_info", { kind: "bytes", message: undefined }),
  });
  return opaqueSet;
}
