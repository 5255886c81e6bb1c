/** `field.*`: what the user writes for each field. Nothing is checked here, where the field has no name yet. */

import type { EnumDescriptor, MessageDescriptor } from "@wiretable/runtime";
import { KINDS, type ScalarKind } from "@wiretable/runtime/descriptor";

export type EnumValues = Readonly<Record<string, number>>;

/**
 * A function that gives a type which is not declared yet. It has no signature here: to hold it against one, TypeScript
 * would need the type of a recursive message while it is still inferring it.
 */
type Later = CallableFunction;

export type MessageReference = { readonly descriptor: MessageDescriptor } | Later;
type EnumReference = EnumValues | EnumDescriptor | Later;
type Reference = ScalarKind | MessageReference | EnumReference;
type MapKey = Exclude<ScalarKind, "double" | "float" | "bytes">;

/** The function of `field` that made a field, or `"scalar"` for any of `field.int32`, `field.string` and the like. */
export type Form = "scalar" | "enum" | "message" | "optional" | "repeated" | "map";

/** One field of a message for `define`, as the functions of `field` return it. */
export interface Field<F extends Form = Form, Type = unknown> {
  /** The function of `field` that made it, or `"scalar"` for `field.int32`, `field.string` and the like. */
  readonly form: F;
  /** Its field number. */
  readonly number: number;
  /** The type of its value, of each element of a list, or of each value of a map. */
  readonly type: Type;
  /** For a map, the type of its keys. */
  readonly keyType?: MapKey;
}

type OneofMembers = Readonly<Record<string, Field<"scalar" | "enum" | "message">>>;

/** A oneof for `define`, as `field.oneof` returns it. */
export interface Oneof<Members = OneofMembers> {
  /** Tells a oneof from a field. */
  readonly form: "oneof";
  /** Its fields, by their keys in a message. */
  readonly members: Members;
}

/** The fields and oneofs of a message, by key. */
export type Fields = Readonly<Record<string, Field | Oneof>>;

type ScalarBuilders = { readonly [Kind in ScalarKind]: (number: number) => Field<"scalar", Kind> };

interface Builders extends ScalarBuilders {
  /** A field of an enum from `define.enum` or from a loaded schema. It is decoded as its zero value if absent. */
  enum<Type extends EnumReference>(number: number, type: Type): Field<"enum", Type>;
  /**
   * A field that holds a message. For a type that is declared later, or is the one being declared, pass `() => Type`.
   */
  message<Type extends MessageReference>(number: number, type: Type): Field<"message", Type>;
  /**
   * An `optional` field, whose zero value differs from unset. `type` is the name of a scalar, such as `"int32"`, an
   * enum or a message type.
   */
  optional<Type extends Reference>(number: number, type: Type): Field<"optional", Type>;
  /** A list. `type` is the name of a scalar, such as `"string"`, an enum or a message type. */
  repeated<Type extends Reference>(number: number, type: Type): Field<"repeated", Type>;
  /**
   * A map. `keyType` is `"string"`, `"bool"` or the name of an integer type. `valueType` is the name of a scalar, an
   * enum or a message type.
   */
  map<Type extends Reference>(number: number, keyType: MapKey, valueType: Type): Field<"map", Type>;
  /** A oneof. Its members are properties of the message itself, and at most one of them is set. */
  oneof<Members extends OneofMembers>(members: Members): Oneof<Members>;
}

export const SCALAR_KINDS: readonly string[] = KINDS.filter(
  (kind): kind is ScalarKind => !!kind && kind !== "message" && kind !== "enum",
);

/** `surplus` is an argument that the function does not take, such as `{ repeated: true }`, kept to be reported. */
export type GivenField = Field & { readonly surplus?: unknown };

const builder =
  <F extends Form>(form: F) =>
  <Type>(number: number, type: Type, surplus?: unknown) => ({ form, number, type, surplus });

const scalar = (type: string) => (number: number, surplus?: unknown) => builder("scalar")(number, type, surplus);

/**
 * Makes the fields for `define`. Each function but `oneof` takes the field number first. Every scalar type has one of
 * its own name, such as `field.string(1)` and `field.int64(2)`.
 */
export const field: Builders = {
  ...(Object.fromEntries(SCALAR_KINDS.map((kind) => [kind, scalar(kind)])) as unknown as ScalarBuilders),
  enum: builder("enum"),
  message: builder("message"),
  optional: builder("optional"),
  repeated: builder("repeated"),
  map: (number, keyType, type, surplus?: unknown) => ({ ...builder("map")(number, type, surplus), keyType }),
  oneof: (members) => ({ form: "oneof", members }),
};
