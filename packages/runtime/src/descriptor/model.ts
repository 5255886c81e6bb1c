/** What a schema means, once its names are resolved and its edition features are applied. */

/** Options by property name: standard ones in lowerCamelCase, custom ones under `"[full.name]"`. */
export type DescriptorOptions = Readonly<Record<string, unknown>>;

export type ScalarKind =
  | "double"
  | "float"
  | "int32"
  | "int64"
  | "uint32"
  | "uint64"
  | "sint32"
  | "sint64"
  | "fixed32"
  | "fixed64"
  | "sfixed32"
  | "sfixed64"
  | "bool"
  | "string"
  | "bytes";

export type FieldKind = ScalarKind | "enum" | "message";

export type ScalarValue = number | bigint | boolean | string | Uint8Array;

interface Declaration {
  readonly name: string;
  /** With its package and enclosing messages, and no leading dot. */
  readonly fullName: string;
  readonly file: FileDescriptor;
  readonly options: DescriptorOptions;
}

export interface FileDescriptor {
  /** The path by which it is imported. */
  readonly name: string;
  readonly package: string;
  /** `"proto2"`, `"proto3"`, or a year such as `"2023"`. */
  readonly edition: string;
  readonly imports: readonly FileDescriptor[];
  readonly messages: readonly MessageDescriptor[];
  readonly enums: readonly EnumDescriptor[];
  readonly extensions: readonly FieldDescriptor[];
  readonly services: readonly ServiceDescriptor[];
  readonly options: DescriptorOptions;
  /** The schema that the file was loaded into, in which the type of an `Any` is found. */
  readonly schema: { findMessage(fullName: string): MessageDescriptor | undefined };
}

export interface MessageDescriptor extends Declaration {
  /** In the order of their declaration. */
  readonly fields: readonly FieldDescriptor[];
  /** Without the oneofs that protoc makes up for proto3 `optional` fields. */
  readonly oneofs: readonly OneofDescriptor[];
  readonly messages: readonly MessageDescriptor[];
  readonly enums: readonly EnumDescriptor[];
  /** The extensions declared inside this message, whatever they extend. */
  readonly extensions: readonly FieldDescriptor[];
  /** The extensions of this message, wherever in the schema they are declared. */
  readonly extendedBy: readonly FieldDescriptor[];
  readonly reservedNames: readonly string[];
  /** The entry of a map: `fields` are its key and its value. */
  readonly mapEntry: boolean;
  /** Its extensions are written in the legacy MessageSet form. */
  readonly messageSet: boolean;
}

export interface FieldDescriptor extends Declaration {
  readonly number: number;
  readonly jsonName: string;
  /** @internal Its JSON name, had it no `json_name` option. */
  readonly camelName: string;
  /** @internal Its key in a message, where that is given and does not follow from its name. */
  readonly property?: string;
  /** A group and a map are of kind `"message"`. */
  readonly kind: FieldKind;
  /** The type of a field of kind `"message"`; for a map, its entry. */
  readonly message: MessageDescriptor | undefined;
  /** The type of a field of kind `"enum"`. */
  readonly enum: EnumDescriptor | undefined;
  /** True for a list and for a map. */
  readonly repeated: boolean;
  readonly map: boolean;
  readonly required: boolean;
  /** Unset differs from the default value. Never true of a repeated field. */
  readonly hasPresence: boolean;
  readonly packed: boolean;
  /** A message written as a group: between two tags, with no length. */
  readonly delimited: boolean;
  /** A string whose bytes must be valid UTF-8. */
  readonly validatesUtf8: boolean;
  readonly oneof: OneofDescriptor | undefined;
  /** For an extension, the message that it extends. */
  readonly extendee: MessageDescriptor | undefined;
  /**
   * The declared default, or else the zero value of the kind; a `bigint` for 64-bit kinds and a number for an enum.
   * Undefined for a message and for a repeated field.
   */
  readonly defaultValue: ScalarValue | undefined;
}

export interface OneofDescriptor extends Declaration {
  readonly fields: readonly FieldDescriptor[];
}

export interface EnumDescriptor extends Declaration {
  readonly values: readonly EnumValueDescriptor[];
  /** A number that is not declared is no value of the enum: it goes to the unknown fields. */
  readonly closed: boolean;
}

export interface EnumValueDescriptor extends Declaration {
  readonly number: number;
}

export interface ServiceDescriptor extends Declaration {
  readonly methods: readonly MethodDescriptor[];
}

export interface MethodDescriptor extends Declaration {
  readonly input: MessageDescriptor;
  readonly output: MessageDescriptor;
  readonly clientStreaming: boolean;
  readonly serverStreaming: boolean;
}
