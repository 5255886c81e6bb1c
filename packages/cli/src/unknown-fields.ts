/** Finds what JSON would leave out of a message. */

import { findContent, transitType } from "@wiretable/formats";
import { type MessageDescriptor, shapeOfType, unknownFields } from "@wiretable/runtime";
import { type Message, memoize, type Shape, shapeOf } from "@wiretable/runtime/message";
import { Reader } from "@wiretable/runtime/wire";

interface Branch {
  readonly key: string;
  /** A list or a map. */
  readonly isMany: boolean;
  readonly shape: Shape;
}

/** The properties that hold messages. */
const branchesOf = memoize((descriptor, settings): Branch[] =>
  shapeOf(descriptor, settings).properties.flatMap(({ key, descriptor: field }) => {
    const child = field.map ? field.message?.fields[1].message : field.message;
    return child ? [{ key, isMany: field.repeated, shape: shapeOf(child, settings) }] : [];
  }),
);

function findInAny({ descriptor, settings, keys }: Shape, any: Message): string | undefined {
  const [url = "", bytes] = keys.map((key) => any[key]) as [string?, Uint8Array?];
  const content = findContent(descriptor as MessageDescriptor, url);
  if (!content || !bytes) return undefined;
  const type = transitType(content, settings);
  return findUnknownField(shapeOfType(type), type.decode(bytes));
}

/** Names the first unknown field, as in `field 9 of shop.Line`. The message must be one that JSON can represent. */
export function findUnknownField(shape: Shape, message: Message): string | undefined {
  const { descriptor, settings } = shape;
  const unknown = message[unknownFields] as Uint8Array | undefined;
  if (unknown) return `field ${new Reader(unknown).tag() >>> 3} of ${descriptor.fullName}`;
  if (descriptor.fullName === "google.protobuf.Any") return findInAny(shape, message);
  for (const { key, isMany, shape: inner } of branchesOf(descriptor, settings)) {
    if (!Object.hasOwn(message, key)) continue;
    for (const child of isMany ? Object.values(message[key] as object) : [message[key]]) {
      const found = findUnknownField(inner, child as Message);
      if (found) return found;
    }
  }
}
