import type { TypeSource } from "../any";

/** One set serves both directions; each ignores the options of the other. All are off by default. */
export interface JsonOptions {
  /** In reading, pass over keys that are no field, and enum values that are not declared. */
  ignoreUnknownFields?: boolean;
  /** Write empty lists and maps, and fields without presence that hold their zero value. */
  alwaysEmitImplicit?: boolean;
  /** Write enum values as numbers. */
  enumAsInteger?: boolean;
  /** Write the names of the `.proto` file, rather than JSON names. */
  useProtoFieldName?: boolean;
  /** Spaces for each level in `toJsonString`, from 0 to 10. With 0 the text is one line. */
  indent?: number;
  /** Message types and schemas in which the content of an `Any` is looked up, after the type's own schema. */
  types?: readonly TypeSource[];
}

export const JSON_DEFAULTS: Required<JsonOptions> = {
  ignoreUnknownFields: false,
  alwaysEmitImplicit: false,
  enumAsInteger: false,
  useProtoFieldName: false,
  indent: 0,
  types: [],
};

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };
