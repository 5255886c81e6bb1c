/** The comments of a schema, which the schema itself does not keep. */

import type { Located, Sources } from "@wiretable/parser";
import { type AnyMessage, DESCRIPTOR_OPTIONS, messageType, type Schema } from "@wiretable/runtime";
import { FieldType, type FileNode, qualify, standardType } from "@wiretable/runtime/descriptor";
import { type Comment, commentsByOffset } from "./attach";

/** By the full name of the declaration. */
export type Comments = ReadonlyMap<string, Comment>;

/** `schema` must be the one that was compiled from `sources`. */
export function commentsOfSources(schema: Schema, sources: Sources): Comments {
  const comments = new Map<string, Comment>();
  for (const file of schema.files as FileNode[]) {
    const source = sources.get(file.name);
    if (!source) continue;
    const byOffset = commentsByOffset(source.source);
    for (const { role, fullName, proto } of file.nodes) {
      const comment = byOffset.get((proto as Located<typeof proto>).nameAt);
      // protoc gives the comments of a group to its message.
      const isGroup = role === "Field" && proto.type === FieldType.Group;
      if (comment && role !== "File" && !isGroup) comments.set(fullName, comment);
    }
  }
  return comments;
}

/** The name that a path of source info leads to, if it leads to a declaration. Its steps are a field and an index. */
function fullNameAt(file: AnyMessage, path: number[]): string | undefined {
  let type = standardType("FileDescriptorProto");
  let proto = file;
  let scope: string = file.package ?? "";
  let fullName: string | undefined;
  for (let step = 0; step < path.length; step += 2) {
    const field = type.fields.find(({ number }) => number === path[step]);
    proto = field?.repeated && proto[field.camelName]?.[path[step + 1]];
    if (!field?.message || !proto?.name) return undefined;
    type = field.message;
    fullName = qualify(scope, proto.name);
    // An enum's values are its siblings.
    if (type.name !== "EnumDescriptorProto") scope = fullName;
  }
  return fullName;
}

/** `bytes` must be a set that `fromDescriptorSet` takes. It has comments if it was written with source info. */
export function commentsOfDescriptorSet(bytes: Uint8Array): Comments {
  const comments = new Map<string, Comment>();
  for (const file of messageType(standardType("FileDescriptorSet"), DESCRIPTOR_OPTIONS).decode(bytes).file) {
    for (const { path = [], leadingComments = "", trailingComments = "" } of file.sourceCodeInfo?.location ?? []) {
      const fullName = (leadingComments || trailingComments) && fullNameAt(file, path);
      if (fullName) comments.set(fullName, { leading: leadingComments, trailing: trailingComments });
    }
  }
  return comments;
}
