import type { TypeSource } from "../any";

/** Options for `toText` and `fromText`. Each ignores those that are only for the other. */
export interface TextOptions {
  /** Print unknown fields by number, as `protoc --decode` does. Such text cannot be read back. Default: `false`. */
  printUnknownFields?: boolean;
  /**
   * Print `[REDACTED]` for each `debug_redact` field that is set, for a log. An `Any` is then expanded, or its bytes are
   * hidden if that cannot be done, and unknown fields are left out. Such text cannot be read back. Default: `false`.
   */
  redact?: boolean;
  /**
   * Message types and schemas in which the content of an `Any` is looked up, after the type's own schema. The built-in
   * `google.protobuf` types are always found.
   */
  types?: readonly TypeSource[];
}

export const TEXT_DEFAULTS: Required<TextOptions> = { printUnknownFields: false, redact: false, types: [] };
