/**
 * Outlines: what encoding, decoding, JSON and text need to know of a type. A generated module holds only this, and a
 * descriptor is an outline with the rest of the schema around it.
 */

import type { WellKnown } from "./special-types";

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

interface Named {
  /** Its name as it is declared, such as `"Order"` or `"unit_price"`. */
  readonly name: string;
  /** Its name with its package and enclosing declarations, and no leading dot, such as `"shop.Order"`. */
  readonly fullName: string;
}

/** Describes a message as far as its own fields go. The `descriptor` of a generated type is one. */
export interface MessageOutline extends Named {
  /** Its fields in the order of their declaration, with the members of oneofs and without extensions. */
  readonly fields: readonly FieldOutline[];
  /** Its oneofs, without those that protoc makes up for proto3 `optional` fields. */
  readonly oneofs: readonly OneofOutline[];
  /** The extensions of this message, wherever in the schema they are declared. */
  readonly extendedBy: readonly FieldOutline[];
  /** The field names that its `reserved` statements list. */
  readonly reservedNames: readonly string[];
  /** @internal Which of the special types it is. Ask `wellKnownOf`. */
  readonly wellKnown?: WellKnown;
  /** Whether it is the entry of a map. Its `fields` are then the key and the value. */
  readonly mapEntry: boolean;
  /** Whether its extensions are written in the legacy MessageSet format. */
  readonly messageSet: boolean;
}

/** Describes a field or an extension, with the features of its edition already applied. */
export interface FieldOutline extends Named {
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
  readonly message: MessageOutline | undefined;
  /** The type of a field of kind `"enum"`. Otherwise `undefined`. */
  readonly enum: EnumOutline | undefined;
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
  /** @internal It has `[default = …]`, though that may be zero. */
  readonly hasDefault?: boolean;
  /** The oneof of which it is a member, or `undefined`. A proto3 `optional` field has none. */
  readonly oneof: OneofOutline | undefined;
  /** For an extension, the message that it extends. Otherwise `undefined`. */
  readonly extendee: MessageOutline | undefined;
  /**
   * The declared default, or else the zero value of the kind; a `bigint` for 64-bit kinds and a number for an enum.
   * Undefined for a message and for a repeated field.
   */
  readonly defaultValue: ScalarValue | undefined;
}

/** Describes a oneof: a set of fields of which a message holds at most one. */
export interface OneofOutline extends Named {
  /** Its members, in the order of their declaration. */
  readonly fields: readonly FieldOutline[];
}

/** Describes an enum. */
export interface EnumOutline extends Named {
  /** Its values, in the order of their declaration. Aliases share a number. */
  readonly values: readonly EnumValueOutline[];
  /** Whether a number that it does not declare is decoded as an unknown field, as in proto2. */
  readonly closed: boolean;
}

/** Describes one value of an enum. */
export interface EnumValueOutline {
  /** Its name as it is declared. */
  readonly name: string;
  /** The number that stands for the value in the binary format. */
  readonly number: number;
  /** The options that are set on it. In a generated module, only `(pb.enumvalue.json)`, which JSON needs. */
  readonly options: Readonly<Record<string, unknown>>;
}
