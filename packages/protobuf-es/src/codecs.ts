/** From the options of a call to the codec of a descriptor. */

import type { BinaryReadOptions, BinaryWriteOptions, DescMessage } from "@bufbuild/protobuf";
import { DecodeError, type MessageOptions } from "@wiretable/runtime";
import { type Codec, toBytes } from "@wiretable/runtime/codec";
import { framedCodecs } from "@wiretable/runtime/framed-codec";
import { type Message, type RunningOptions, show } from "@wiretable/runtime/message";
import { depthAround, depthToRead, depthToWrite, nestsWithin } from "./depth";
import { FORMS } from "./forms";
import { outlineOf } from "./outlines";

export type Limits = Pick<MessageOptions, "maxBytes" | "maxDecodedBytes" | "maxDepth">;

type Options = Partial<BinaryReadOptions & BinaryWriteOptions> & Limits;

/** The codecs for one set of options. */
class Variant {
  readonly #codecs = new WeakMap<DescMessage, Codec>();
  readonly #create: ReturnType<typeof framedCodecs>;

  constructor(options: MessageOptions) {
    this.#create = framedCodecs(FORMS, options);
  }

  codecOf(schema: DescMessage): Codec {
    return this.#codecs.get(schema) ?? this.#add(schema);
  }

  #add(schema: DescMessage): Codec {
    if (schema?.kind !== "message")
      throw new TypeError(`expected the schema of a protobuf-es 2 message, such as UserSchema, got ${show(schema)}`);
    const codec = this.#create(outlineOf(schema));
    this.#codecs.set(schema, codec);
    return codec;
  }
}

/** The codecs for one direction. The two differ, since protobuf-es asks for `required` fields only when it writes. */
export class Codecs {
  readonly #variants = new Map<string, Variant>();
  #usual: Variant | undefined;

  /** No option of users chooses the tier: `running` is for tests. */
  constructor(
    private readonly unknownOption: "readUnknownFields" | "writeUnknownFields",
    private readonly running?: RunningOptions,
  ) {}

  codecOf(schema: DescMessage, options?: Options): Codec {
    if (options) return this.#variantFor(options).codecOf(schema);
    this.#usual ??= this.#variantFor({});
    return this.#usual.codecOf(schema);
  }

  #variantFor(options: Options): Variant {
    const { unknownOption } = this;
    const reads = unknownOption === "readUnknownFields";
    const { maxBytes, maxDecodedBytes, recursionLimit } = options;
    const maxDepth = options.maxDepth ?? (reads ? depthToRead(recursionLimit) : depthToWrite(recursionLimit));
    // As in protobuf-es, an option that is there but undefined is false.
    const unknownFields = options[unknownOption] || !(unknownOption in options) ? "keep" : "drop";
    const key = `${unknownFields} ${maxDepth} ${maxBytes} ${maxDecodedBytes}`;
    let variant = this.#variants.get(key);
    if (!variant) {
      const limits = { maxBytes, maxDecodedBytes, maxDepth };
      variant = new Variant({ ...this.running, ...limits, unknownFields, allowPartial: reads });
      this.#variants.set(key, variant);
    }
    return variant;
  }
}

/** Input that is too deep only because its map entries count is measured, and then decoded with more room. */
export function decode(
  codecs: Pick<Codecs, "codecOf">,
  schema: DescMessage,
  bytes: Uint8Array,
  options?: Options,
): Message {
  try {
    return codecs.codecOf(schema, options).decode(bytes);
  } catch (error) {
    const { maxDepth, recursionLimit } = options ?? {};
    const mayFit = error instanceof DecodeError && error.code === "max-depth" && maxDepth === undefined;
    if (!mayFit || !nestsWithin(outlineOf(schema), toBytes(bytes), recursionLimit)) throw error;
    return codecs.codecOf(schema, { ...options, maxDepth: depthAround(recursionLimit) }).decode(bytes);
  }
}
