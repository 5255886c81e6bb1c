import type { FileDescriptor, MessageOptions } from "@wiretable/runtime";

/**
 * The options of `@grpc/proto-loader`, and the limits of a message type. An unknown option is ignored, as there. A wrong
 * limit is a `TypeError`, and any other unknown value means the default.
 */
export interface Options extends Pick<MessageOptions, "maxBytes" | "maxDecodedBytes" | "maxDepth"> {
  /**
   * Keep the field names of the `.proto` file, rather than lowerCamelCase. Default: `false`.
   *
   * That is protobufjs's lowerCamelCase, so `field_2` stays. `Any` always has `type_url`, and the other built-in types
   * always have lowerCamelCase.
   */
  keepCase?: boolean;
  /**
   * How 64-bit integers are decoded: `String`, `Number`, `BigInt`, or the class `Long`. Default: the `Long` that
   * `require("long")` returns.
   */
  // biome-ignore lint/complexity/noBannedTypes: the type that callers' options already have
  longs?: Function;
  /** How enum values are decoded: `String` for their names. Default: numbers. */
  // biome-ignore lint/complexity/noBannedTypes: as above
  enums?: Function;
  /** How `bytes` fields are decoded: `String` for base64, or `Array`. Default: `Buffer`. */
  // biome-ignore lint/complexity/noBannedTypes: as above
  bytes?: Function;
  /** Decode absent fields as their defaults, and absent messages as `null`. Implies `arrays` and `objects`. */
  defaults?: boolean;
  /** Decode absent repeated fields as `[]`. */
  arrays?: boolean;
  /** Decode absent maps as `{}`. */
  objects?: boolean;
  /**
   * Add a property for each oneof that is set, whose value is the name of the member that is set.
   *
   * A proto3 `optional` field `x` gets `_x`. The property is left out if a field has the same name.
   */
  oneofs?: boolean;
  /**
   * Decode `NaN` and the infinities as strings, and unpack each `Any` whose type is known.
   *
   * Its URL is then under `"@type"`, and it shares the limits of the message around it.
   */
  json?: boolean;
  /** The directories in which files are sought, in this order, before that of the file that imports them. */
  includeDirs?: readonly string[];
  /** Accepted for programs written for `@grpc/proto-loader`. It has no effect. */
  alternateCommentMode?: boolean;
  /** Accepted for programs written for `@grpc/proto-loader`. It has no effect. */
  preferTrailingComment?: boolean;
}

/** The options, and where the schema came from: proto-loader treats the two sources differently. */
export interface Style extends Options {
  /** Names are kept whatever `keepCase` says, and a map is a list of its entries. */
  isDescriptorSet?: boolean;
  /** Those of the schema, in which `debug_redact` fields are looked for. */
  files?: readonly FileDescriptor[];
}
