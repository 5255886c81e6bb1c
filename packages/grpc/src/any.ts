import type { MessageDescriptor } from "@wiretable/runtime/descriptor/model";
import { qualify, scopeOf } from "@wiretable/runtime/descriptor/names";

/** The type that the URL of an `Any` names. As in proto-loader, the name may be relative to the package of `Any`. */
export function typeOfUrl(any: MessageDescriptor, url: string): MessageDescriptor | undefined {
  const name = url.slice(url.lastIndexOf("/") + 1).replace(/^\./, "");
  const { schema } = any.file;
  return schema.findMessage(name) ?? schema.findMessage(qualify(scopeOf(any.fullName), name));
}

/** The content of an `Any`, with the URL of its type. */
export interface AnyExtension {
  "@type": string;
}

export function isAnyExtension(object: object): object is AnyExtension {
  return "@type" in object && typeof object["@type"] === "string";
}
