import type { TypeSource } from "../any";

/** Options for `toText` and `fromText`. Each ignores those of the other. */
export interface TextOptions {
  /** Print unknown fields by number, as `protoc --decode` does. Such text cannot be read back. Default: `false`. */
  printUnknownFields?: boolean;
  /**
   * Message types and schemas in which `fromText` looks up the content of an `Any`, after the type's own schema. The
   * built-in `google.protobuf` types are always found.
   */
  types?: readonly TypeSource[];
}

export const TEXT_DEFAULTS: Required<TextOptions> = { printUnknownFields: false, types: [] };
