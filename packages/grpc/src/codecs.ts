/** `serialize` and `deserialize`: the runtime's codec under proto-loader's forms, with `Buffer`s in and out. */

import { Buffer } from "node:buffer";
import { EncodeError, type MessageDescriptor, settleWithForms } from "@wiretable/runtime";
import { codecOf } from "@wiretable/runtime/codec";
import type { RunningOptions, Settings } from "@wiretable/runtime/message";
import { classOf, copyInto, isBytes } from "@wiretable/runtime/wire";
import { protoLoaderForms } from "./forms/forms";
import type { Style } from "./options";
import type { MessageTypeDefinition } from "./types";

export type Serializers = Pick<MessageTypeDefinition<object, object>, "serialize" | "deserialize">;

/** The types of one definition share these, and with them their tables. No option of users chooses the tier. */
export function settingsFor(style: Style, options: RunningOptions = {}): Settings {
  // The content of an `Any` is encoded by a call of its own, which knows nothing of the levels above it.
  let openAnys = 0;
  const forms = protoLoaderForms(style, (type, value) => {
    try {
      if (++openAnys > settings.maxDepth)
        throw new EncodeError("max-depth", type.fullName, "nested deeper than maxDepth");
      return serializersOf(type, settings).serialize(value as object);
    } finally {
      openAnys--;
    }
  });
  const { maxBytes, maxDecodedBytes, maxDepth } = style;
  const settings = settleWithForms(forms, {
    maxBytes,
    maxDecodedBytes,
    maxDepth,
    ...options,
    unknownFields: "drop",
    unknownKeys: "ignore",
  });
  return settings;
}

export function serializersOf(descriptor: MessageDescriptor, settings: Settings): Serializers {
  const { decode, encode } = codecOf(descriptor, settings);
  const isEmpty = !descriptor.fields.length && !descriptor.extendedBy.length;
  return {
    serialize(value) {
      if (Array.isArray(value)) {
        throw new EncodeError("invalid-value", descriptor.fullName, "expected a message object, got an Array");
      }
      // Handlers often answer `google.protobuf.Empty` with nothing at all.
      if (isEmpty) return Buffer.alloc(0);
      const { bytes, start, end } = encode(value);
      // A small one comes from Node's pool.
      const buffer = Buffer.allocUnsafe(end - start);
      copyInto(buffer, 0, bytes, start, end);
      return buffer;
    },
    deserialize(bytes) {
      if (!isBytes(bytes)) throw new TypeError(`deserialize takes a Buffer, got ${classOf(bytes)}`);
      return decode(bytes);
    },
  };
}
