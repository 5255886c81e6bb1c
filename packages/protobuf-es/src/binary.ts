import type { BinaryReadOptions, BinaryWriteOptions, DescMessage, MessageShape } from "@bufbuild/protobuf";
import { copyBytes } from "@wiretable/runtime/wire";
import { Codecs, decode, type Limits } from "./codecs";

const reading = /* @__PURE__ */ new Codecs("readUnknownFields");
const writing = /* @__PURE__ */ new Codecs("writeUnknownFields");

/**
 * Decodes a message, and gives the object that protobuf-es's `fromBinary` gives. It takes the same options, and also the
 * limits `maxBytes`, `maxDecodedBytes` and `maxDepth`. Throws a `DecodeError`.
 */
export function fromBinary<Desc extends DescMessage>(
  schema: Desc,
  bytes: Uint8Array,
  options?: Partial<BinaryReadOptions> & Limits,
): MessageShape<Desc> {
  return decode(reading, schema, bytes, options) as MessageShape<Desc>;
}

/**
 * Encodes a message of protobuf-es, and gives the bytes that its `toBinary` gives. It takes the same options, and also the
 * limits `maxBytes` and `maxDepth`. Throws an `EncodeError`.
 */
export function toBinary<Desc extends DescMessage>(
  schema: Desc,
  message: MessageShape<Desc>,
  options?: Partial<BinaryWriteOptions> & Limits,
): Uint8Array<ArrayBuffer> {
  const { bytes, start, end } = writing.codecOf(schema, options).encode(message);
  return copyBytes(bytes, start, end) as Uint8Array<ArrayBuffer>;
}
