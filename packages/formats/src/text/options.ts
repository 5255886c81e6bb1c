import type { TypeSource } from "../any";

export interface TextOptions {
  /** Print unknown fields by number, as `protoc --decode` does. Such text cannot be read back. */
  printUnknownFields?: boolean;
  /** Message types and schemas in which the content of an `Any` is looked up, after the type's own schema. */
  types?: readonly TypeSource[];
}

export const TEXT_DEFAULTS: Required<TextOptions> = { printUnknownFields: false, types: [] };
