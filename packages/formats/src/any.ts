/** The content of a `google.protobuf.Any`. */

import { MAX_INT32, type MessageDescriptor, memoize, messageType } from "@wiretable/runtime";

/** The full name in a type URL, which follows the last slash. Empty if there is no slash. */
export function typeNameOf(url: string): string {
  const slash = url.lastIndexOf("/");
  return slash < 0 ? "" : url.slice(slash + 1);
}

/** The type that a URL names, in the schema that `any` belongs to. */
export function findContent(any: MessageDescriptor, url: string): MessageDescriptor | undefined {
  return any.file.schema.findMessage(typeNameOf(url));
}

export function unknownContent(url: string): string {
  return `the type URL ${JSON.stringify(url)} names no message of the schema`;
}

/**
 * A type for the content of an `Any` on its way between bytes and text, which users never see. It keeps the names of `settings`,
 * but holds every value exactly and copies no bytes. `maxBytes` is for the binary format, so it is lifted.
 */
export const transitType = /* @__PURE__ */ memoize((descriptor, settings) =>
  messageType(descriptor, {
    ...settings,
    int64: "bigint",
    enums: "number",
    defaults: false,
    bytes: "view",
    typedArrays: false,
    maxBytes: MAX_INT32,
  }),
);
