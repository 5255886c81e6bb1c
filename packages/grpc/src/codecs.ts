import type { MessageDescriptor } from "@wiretable/runtime/descriptor/model";
import type { Tier } from "./dialect";
import type { Style } from "./options";
import { createDeserializer, createUnpacker, reachesAny, readingDialect } from "./read/deserializer";
import type { MessageTypeDefinition } from "./types";
import { serializerOf, writingDialect } from "./write/serializer";

export type Codec = Pick<MessageTypeDefinition<object, object>, "serialize" | "deserialize">;

/** Gives the two functions for any type of a schema. A type is prepared when one of them is first called. */
export function createCodecs(style: Style, tier: Tier = {}): (descriptor: MessageDescriptor) => Codec {
  const writing = writingDialect(style, tier);
  const reading = readingDialect(style, tier);
  const unpacking = readingDialect(style, { ...tier, specialize: false });
  return (descriptor) => ({
    serialize: serializerOf(descriptor, writing),
    deserialize:
      style.json && reachesAny(descriptor)
        ? createUnpacker(descriptor, unpacking)
        : createDeserializer(descriptor, reading),
  });
}
