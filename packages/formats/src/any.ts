/** The content of a `google.protobuf.Any`. */

import {
  CANONICAL,
  findBuiltIn,
  MAX_INT32,
  type MessageDescriptor,
  type MessageType,
  memoize,
  messageType,
  quote,
} from "@wiretable/runtime";

/** A message type, or a schema. */
export type TypeSource =
  | Pick<MessageType, "descriptor">
  | { findMessage(fullName: string): MessageDescriptor | undefined };

/** Returns the type that a URL names. */
export type FindContent = (url: string) => MessageDescriptor | undefined;

/** The full name in a type URL, which follows the last slash. Empty if there is no slash. */
export function typeNameOf(url: string): string {
  const slash = url.lastIndexOf("/");
  return slash < 0 ? "" : url.slice(slash + 1);
}

/** The type that a URL names, in the schema that `holder` belongs to. */
export function findContent(holder: MessageDescriptor, url: string): MessageDescriptor | undefined {
  return holder.file.schema.findMessage(typeNameOf(url));
}

function findIn(source: TypeSource, name: string): MessageDescriptor | undefined {
  if ("findMessage" in source) return source.findMessage(name);
  return source.descriptor.fullName === name ? source.descriptor : undefined;
}

/** Looks in the schema of the outermost message, then in the option `types`, then among the built-in files. */
export function contentFinder(outermost: MessageDescriptor, types: readonly TypeSource[]): FindContent {
  return (url) => {
    const name = typeNameOf(url);
    let found = findContent(outermost, url);
    for (const source of types) found ??= findIn(source, name);
    return found ?? findBuiltIn(name);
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
  messageType(descriptor, { ...settings, ...CANONICAL, maxBytes: MAX_INT32 }),
);
