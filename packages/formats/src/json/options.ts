import type { TypeSource } from "../any";

/** Options for reading and writing ProtoJSON. Reading ignores those for writing, and the reverse. */
export interface JsonOptions {
  /** When reading, skip unknown keys and undeclared enum values instead of throwing. Default: `false`. */
  ignoreUnknownFields?: boolean;
  /** Also write empty lists and maps, and fields without presence that hold their zero value. Default: `false`. */
  alwaysEmitImplicit?: boolean;
  /** Write enum values as numbers instead of names. Default: `false`. */
  enumAsInteger?: boolean;
  /** Write field names as in the `.proto` file instead of in lowerCamelCase. Reading takes both. Default: `false`. */
  useProtoFieldName?: boolean;
  /**
   * Write the string `"[REDACTED]"` for each `debug_redact` field that would be written, whatever its type. Such JSON is
   * for a log, and must not be read back. Default: `false`.
   */
  redact?: boolean;
  /**
   * The names of `bytes` fields, in any message, that are read and written as hex instead of base64, as OTLP has
   * `trace_id` and `span_id`. Default: none.
   */
  hexBytes?: readonly string[];
  /** Spaces for each level of JSON text, from 0 to 10. `toJson` ignores it. Default: 0, which writes one line. */
  indent?: number;
  /**
   * Message types and schemas in which the content of an `Any` is looked up, after the type's own schema. The built-in
   * `google.protobuf` types are always found.
   */
  types?: readonly TypeSource[];
}

export const JSON_DEFAULTS: Required<JsonOptions> = {
  ignoreUnknownFields: false,
  alwaysEmitImplicit: false,
  enumAsInteger: false,
  useProtoFieldName: false,
  redact: false,
  hexBytes: [],
  indent: 0,
  types: [],
};

/** Any value that `JSON.parse` can return. */
export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };
