/** The content of a `google.protobuf.Any`. */

import { type LeanType, leanVariantOf, type MessageDescriptor, type MessageOutline, stateOf } from "@wiretable/runtime";
import type { MessageNode } from "@wiretable/runtime/descriptor";
import type { ModuleMessage } from "@wiretable/runtime/generated";
import { CANONICAL, MAX_INT32, memoize, quote, type Shape } from "@wiretable/runtime/message";

/** A message type, or a schema. */
export type TypeSource = Pick<LeanType, "typeName"> | { findMessage(fullName: string): MessageOutline | undefined };

/** Returns the type that a URL names. */
export type FindContent = (url: string) => MessageOutline | undefined;

/** The full name in a type URL, which follows the last slash. Empty if there is no slash. */
export function typeNameOf(url: string): string {
  const slash = url.lastIndexOf("/");
  return slash < 0 ? "" : url.slice(slash + 1);
}

/** The types that a generated message reaches, through its fields and through any `Any` among them. */
const reached = /* @__PURE__ */ new WeakMap<MessageOutline, Map<string, MessageOutline>>();

function reachedBy(root: MessageOutline): Map<string, MessageOutline> {
  const types = reached.get(root) ?? new Map([[root.fullName, root]]);
  if (reached.has(root)) return types;
  reached.set(root, types);
  // The loop also meets the types that it adds.
  for (const type of types.values()) {
    const held = [...type.fields, ...type.extendedBy].flatMap(({ message }) => message ?? []);
    for (const other of [...held, ...((type as ModuleMessage).contents?.() ?? [])]) {
      if (!types.has(other.fullName)) types.set(other.fullName, other);
    }
  }
  return types;
}

/** Finds a type by its full name, in as much of a schema as `near` knows. */
export function findNear(near: MessageOutline, fullName: string): MessageOutline | undefined {
  const { file } = near as Partial<MessageDescriptor>;
  return file ? file.schema.findMessage(fullName) : reachedBy(near).get(fullName);
}

/** The type that a URL names, in the schema that `holder` belongs to. */
export function findContent({ file }: MessageDescriptor, url: string): MessageDescriptor | undefined {
  return file.schema.findMessage(typeNameOf(url));
}

function findIn(source: TypeSource, name: string): MessageOutline | undefined {
  if ("findMessage" in source) return source.findMessage(name);
  return source.typeName === name ? stateOf(source as LeanType).descriptor : undefined;
}

/** Looks in the schema of the outermost message, then in the option `types`, then among the built-in files. */
export function contentFinder({ descriptor }: Shape, types: readonly TypeSource[]): FindContent {
  return (url) => {
    const name = typeNameOf(url);
    let found = findNear(descriptor, name);
    for (const source of types) found ??= findIn(source, name);
    return found ?? (descriptor as Partial<MessageNode>).file?.schema.findBuiltIn?.(name);
  };
}

export function unknownContent(url: string): string {
  return `the type URL ${quote(url)} names no message of the schema`;
}

/** The same, where the caller has the option `types`. */
export function unlistedContent(url: string): string {
  return `${unknownContent(url)}; pass its type or its schema in the option types`;
}

/**
 * A type for a message on its way between bytes and text, which users never see. It keeps the names of `settings`, but
 * holds every value exactly and copies no bytes. `maxBytes` bounds what is read, not these bytes, so it is lifted.
 */
export const transitType = /* @__PURE__ */ memoize((descriptor, settings) =>
  leanVariantOf(descriptor, settings, { ...CANONICAL, maxBytes: MAX_INT32 }),
);
