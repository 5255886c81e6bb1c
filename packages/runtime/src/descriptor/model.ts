/** What a schema means, once its names are resolved and its edition features are applied. */

/** Options by property name: standard ones in lowerCamelCase, custom ones under `"[full.name]"`. */
export type DescriptorOptions = Readonly<Record<string, unknown>>;

/** The type of a field that holds neither a message nor an enum, as a `.proto` file names it. */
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

/** The type of a field: the name of a scalar type, `"enum"` or `"message"`. */
export type FieldKind = ScalarKind | "enum" | "message";

/** A value of a scalar field or an enum field. */
export type ScalarValue = number | bigint | boolean | string | Uint8Array;

/** What every named part of a `.proto` file has. */
interface Declaration {
  /** Its name as it is declared, such as `"Order"` or `"unit_price"`. */
  readonly name: string;
  /**
   * Its name with its package and enclosing declarations, and no leading dot, such as `"shop.Order"`. That of an enum
   * value leaves out the enum, as in protoc.
   */
  readonly fullName: string;
  /** The file that declares it. */
  readonly file: FileDescriptor;
  /** The options that are set on it: standard ones in lowerCamelCase, custom ones under `"[full.name]"`. */
  readonly options: DescriptorOptions;
}

/**
 * Describes one `.proto` file of a schema.
 *
 * In a compiled module, it lists only the declarations that the bundled types need.
 */
export interface FileDescriptor {
  /** The path by which the file is imported, such as `"shop/order.proto"`. */
  readonly name: string;
  /** The name of its package, or `""` if it has none. */
  readonly package: string;
  /** Its syntax or edition: `"proto2"`, `"proto3"`, or a year such as `"2023"`. */
  readonly edition: string;
  /** The files that it imports directly, without those of `import option`. */
  readonly imports: readonly FileDescriptor[];
  /** Its top-level messages, in the order of their declaration. */
  readonly messages: readonly MessageDescriptor[];
  /** Its top-level enums, in the order of their declaration. */
  readonly enums: readonly EnumDescriptor[];
  /** The extensions that it declares at the top level, whatever they extend. */
  readonly extensions: readonly FieldDescriptor[];
  /** Its services, in the order of their declaration. */
  readonly services: readonly ServiceDescriptor[];
  /** The options of the file: standard ones in lowerCamelCase, custom ones under `"[full.name]"`. */
  readonly options: DescriptorOptions;
  /** The schema that the file was loaded into, in which the type of an `Any` is found. */
  readonly schema: {
    /** Returns the descriptor of the message with this full name, or `undefined` if the schema has none. */
    findMessage(fullName: string): MessageDescriptor | undefined;
  };
}

/** Describes a message. To encode or decode it, pass its `fullName` to `schema.message`. */
export interface MessageDescriptor extends Declaration {
  /** Its fields in the order of their declaration, with the members of oneofs and without extensions. */
  readonly fields: readonly FieldDescriptor[];
  /** Its oneofs, without those that protoc makes up for proto3 `optional` fields. */
  readonly oneofs: readonly OneofDescriptor[];
  /** The messages declared inside it, with the entries of its maps. */
  readonly messages: readonly MessageDescriptor[];
  /** The enums declared inside it. */
  readonly enums: readonly EnumDescriptor[];
  /** The extensions declared inside this message, whatever they extend. */
  readonly extensions: readonly FieldDescriptor[];
  /** The extensions of this message, wherever in the schema they are declared. */
  readonly extendedBy: readonly FieldDescriptor[];
  /** The field names that its `reserved` statements list. */
  readonly reservedNames: readonly string[];
  /** Whether it is the entry of a map. Its `fields` are then the key and the value. */
  readonly mapEntry: boolean;
  /** Whether its extensions are written in the legacy MessageSet format. */
  readonly messageSet: boolean;
}

/** Describes a field or an extension, with the features of its edition already applied. */
export interface FieldDescriptor extends Declaration {
  /** The number that identifies the field in the binary format. */
  readonly number: number;
  /** Its key in JSON: its `json_name` option, or else its name in lowerCamelCase. */
  readonly jsonName: string;
  /** @internal Its JSON name, had it no `json_name` option. */
  readonly camelName: string;
  /** @internal Its key in a message, where that is given and does not follow from its name. */
  readonly property?: string;
  /** Its type, such as `"int32"`, or that of its elements. A group and a map are of kind `"message"`. */
  readonly kind: FieldKind;
  /** The type of a field of kind `"message"`; for a map, its entry. Otherwise `undefined`. */
  readonly message: MessageDescriptor | undefined;
  /** The type of a field of kind `"enum"`. Otherwise `undefined`. */
  readonly enum: EnumDescriptor | undefined;
  /** Whether it is a list or a map. */
  readonly repeated: boolean;
  /** Whether it is a map. `message.fields` are then its key and its value. */
  readonly map: boolean;
  /** Whether a message must have it, as with `required` in proto2. */
  readonly required: boolean;
  /** Whether being unset differs from holding the default value. Never true of a list or a map. */
  readonly hasPresence: boolean;
  /** Whether it is a list whose elements are written together, under one tag. */
  readonly packed: boolean;
  /** Whether it is a message that is written as a group: between two tags, with no length. */
  readonly delimited: boolean;
  /** Whether it is a string whose bytes must be valid UTF-8. */
  readonly validatesUtf8: boolean;
  /** Whether it has the option `debug_redact`, which keeps its value out of errors. */
  readonly redacted: boolean;
  /** The oneof of which it is a member, or `undefined`. A proto3 `optional` field has none. */
  readonly oneof: OneofDescriptor | undefined;
  /** For an extension, the message that it extends. Otherwise `undefined`. */
  readonly extendee: MessageDescriptor | undefined;
  /**
   * The declared default, or else the zero value of the kind; a `bigint` for 64-bit kinds and a number for an enum.
   * Undefined for a message and for a repeated field.
   */
  readonly defaultValue: ScalarValue | undefined;
}

/** Describes a oneof: a set of fields of which a message holds at most one. */
export interface OneofDescriptor extends Declaration {
  /** Its members, in the order of their declaration. */
  readonly fields: readonly FieldDescriptor[];
}

/** Describes an enum. */
export interface EnumDescriptor extends Declaration {
  /** Its values, in the order of their declaration. Aliases share a number. */
  readonly values: readonly EnumValueDescriptor[];
  /** Whether a number that it does not declare is decoded as an unknown field, as in proto2. */
  readonly closed: boolean;
}

/** Describes one value of an enum. */
export interface EnumValueDescriptor extends Declaration {
  /** The number that stands for the value in the binary format. */
  readonly number: number;
}

/** Describes a service. */
export interface ServiceDescriptor extends Declaration {
  /** Its methods, in the order of their declaration. */
  readonly methods: readonly MethodDescriptor[];
}

/** Describes one `rpc` of a service. */
export interface MethodDescriptor extends Declaration {
  /** The message of its requests. */
  readonly input: MessageDescriptor;
  /** The message of its responses. */
  readonly output: MessageDescriptor;
  /** Whether the client sends a stream of requests. */
  readonly clientStreaming: boolean;
  /** Whether the server sends a stream of responses. */
  readonly serverStreaming: boolean;
}
