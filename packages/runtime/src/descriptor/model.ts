/** What a schema means, once its names are resolved and its edition features are applied. */

import type { EnumOutline, EnumValueOutline, FieldOutline, MessageOutline, OneofOutline } from "./outline";

/** Options by property name: standard ones in lowerCamelCase, custom ones under `"[full.name]"`. */
export type DescriptorOptions = Readonly<Record<string, unknown>>;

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

/** Describes one `.proto` file of a schema. */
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
export interface MessageDescriptor extends MessageOutline, Declaration {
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
}

/** Describes a field or an extension, with the features of its edition already applied. */
export interface FieldDescriptor extends FieldOutline, Declaration {
  /** The type of a field of kind `"message"`; for a map, its entry. Otherwise `undefined`. */
  readonly message: MessageDescriptor | undefined;
  /** The type of a field of kind `"enum"`. Otherwise `undefined`. */
  readonly enum: EnumDescriptor | undefined;
  /** The oneof of which it is a member, or `undefined`. A proto3 `optional` field has none. */
  readonly oneof: OneofDescriptor | undefined;
  /** For an extension, the message that it extends. Otherwise `undefined`. */
  readonly extendee: MessageDescriptor | undefined;
}

/** Describes a oneof: a set of fields of which a message holds at most one. */
export interface OneofDescriptor extends OneofOutline, Declaration {
  /** Its members, in the order of their declaration. */
  readonly fields: readonly FieldDescriptor[];
}

/** Describes an enum. */
export interface EnumDescriptor extends EnumOutline, Declaration {
  /** Its values, in the order of their declaration. Aliases share a number. */
  readonly values: readonly EnumValueDescriptor[];
}

/** Describes one value of an enum. */
export interface EnumValueDescriptor extends EnumValueOutline, Declaration {}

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
