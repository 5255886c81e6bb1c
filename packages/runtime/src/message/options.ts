/**
 * How the messages of a type look, how they are encoded and decoded, and the limits on them. An unknown option or a
 * wrong value is a `TypeError`.
 */
export interface MessageOptions {
  /**
   * How 64-bit integers are decoded. With `"number"`, one that a number cannot hold exactly is a `DecodeError`.
   * `encode` takes every form. Default: `"bigint"`.
   */
  int64?: "bigint" | "number" | "string";
  /**
   * Whether enum values are decoded as numbers or as names. A number with no name stays a number. `encode` takes both.
   * Default: `"number"`.
   *
   * Of several aliases, the first name is used.
   */
  enums?: "number" | "name";
  /**
   * Name properties as the `.proto` file does (`user_id`), rather than in lowerCamelCase (`userId`). Default: `false`.
   */
  keepCase?: boolean;
  /**
   * Fill in `[]`, `{}` and zero values for absent lists, maps and plain proto3 fields. With `false`, a decoded message
   * has no property for those that are empty or zero. `"declared"` also fills in each field that has `[default = …]`,
   * outside oneofs and extensions, so that `encode` then writes it. Default: `true`.
   */
  defaults?: boolean | "declared";
  /**
   * Whether `decode` keeps the fields that the schema lacks, so that `encode` writes them again. They are held under
   * the key `"$unknown"`. Default: `"keep"`.
   */
  unknownFields?: "keep" | "drop";
  /**
   * How `bytes` fields are decoded.
   *
   * - `"copy"`, the default: a `Uint8Array` that is a copy.
   * - `"view"`: a `Uint8Array` on the memory of the input, which changes if the input does.
   * - `"base64"`: a string. `encode` then takes that or a `Uint8Array`.
   */
  bytes?: "copy" | "view" | "base64";
  /**
   * With `"native"`, a field of type `Struct`, `Value` or `ListValue` holds JSON, a wrapper such as `StringValue` its
   * bare value, and a `FieldMask` an array of paths. `null` is then a value of a `Value` field, and only `undefined`
   * leaves it unset. Default: `"messages"`.
   *
   * An `undefined` member of an object is left out, a `Value` with no member set decodes as `null`, a wrapper follows
   * `int64` and `bytes`, and `pick` takes a native value whole.
   */
  wellKnown?: "messages" | "native";
  /**
   * With `"date"`, a `Timestamp` field is decoded as a `Date`, which drops what is less than a millisecond. A time
   * outside the years 1 to 9999 is then a `DecodeError`. `encode` takes a `Date` either way. Default: `"message"`.
   */
  timestamps?: "message" | "date";
  /**
   * What happens to a key that is no field, wherever a value comes in. With `"error"` it is an `EncodeError` that
   * suggests the nearest field, unless its value is `undefined`. With `"ignore"` its value is lost. Default: `"error"`.
   */
  unknownKeys?: "error" | "ignore";
  /**
   * Write map entries in key order, as `protoc --deterministic_output` does, rather than in the order of the object.
   * Default: `false`.
   */
  deterministic?: boolean;
  /**
   * With `"shared"`, decoded strings may be slices of one larger string, so that keeping one may keep up to 288 bytes
   * alive. `"copy"` is slower, and gives each its own memory. Default: `"shared"`.
   */
  strings?: "shared" | "copy";
  /**
   * With `"pooled"`, which is faster, a result of `encode` and decoded `bytes` and typed arrays may be views of a
   * shared buffer, as with Node's `Buffer`. They are never overwritten. Do not use or transfer their `.buffer`, which
   * holds other results too; `structuredClone` and `postMessage` copy all of it. Default: `"owned"`.
   */
  buffers?: "owned" | "pooled";
  /**
   * Decode lists of numbers as `Float64Array`, `Int32Array`, `BigInt64Array` and so on. Enums and booleans stay in
   * arrays, as do 64-bit integers unless `int64` is `"bigint"`. Default: `false`.
   */
  typedArrays?: boolean;
  /**
   * Decode only these fields. A path is property names joined by dots, such as `"posts.id"`, and goes through lists and
   * the values of maps. `unpicked` says what becomes of the rest. Default: all fields.
   */
  pick?: readonly string[];
  /**
   * What becomes of the fields that `pick` leaves out. `"keep"` holds them as unknown fields, whatever the option
   * `unknownFields`, so that `encode` writes them back. To pick one member of a oneof is then to pick all, and to set a
   * field that is not picked is an `EncodeError`. JSON, text and `wiretable/message` refuse such a type. Default: `"drop"`.
   */
  unpicked?: "drop" | "keep";
  /** Let `decode` and `encode` accept a message that lacks a `required` field. Default: `false`. */
  allowPartial?: boolean;
  /**
   * What does the work. The results are the same.
   *
   * - `"auto"`, the default: WebAssembly where it is allowed and faster, and otherwise JavaScript. A generated module
   *   runs its own code and brings no WebAssembly to a bundle; on Node, a type that is used often moves on to it.
   * - `"wasm"`: WebAssembly. Making the type throws where that is not allowed.
   * - `"js"`: JavaScript. No WebAssembly is compiled.
   */
  engine?: "auto" | "wasm" | "js";
  /**
   * Use faster functions that are generated for each type: those of a compiled module, or else ones made with `new
   * Function` on a server or after `enableSpecializer()`. Default: `true`.
   */
  specialize?: boolean;
  /**
   * How deep messages may nest below the outermost one. Deeper is the error `"max-depth"`. Default: 100.
   *
   * Unknown groups count too, and in JSON and text the content of an `Any` is one level down. A map's entry is a level,
   * and a message that is its value another, even if it is absent.
   */
  maxDepth?: number;
  /**
   * The largest encoded size of one message, in bytes. Larger is the error `"max-bytes"`. Default: 512 MiB; at most 2
   * GiB − 1.
   */
  maxBytes?: number;
  /**
   * The most memory that one decoded message may take, in bytes, by an estimate. More is the error
   * `"max-decoded-bytes"`. Default: 1 GiB.
   */
  maxDecodedBytes?: number;
}
