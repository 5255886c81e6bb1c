/** The static type of a defined message, from its fields and options. Nothing here exists at run time. */

import type { EnumDescriptor } from "@wiretable/runtime/descriptor/model";
import type { MessageOptions } from "@wiretable/runtime/message/options";
import type { unknownFields } from "@wiretable/runtime/message/unknown";
import type { MessageType } from "@wiretable/runtime/message-type";
import type { EnumValues, Field, Oneof } from "./field";

/** What `define` gives. */
export interface DefinedType<F, Options> extends MessageType<Message<F, Options>> {
  /** Never there. It lets a message that contains this one infer it under its own options. */
  readonly "~fields"?: F;
}

/** The decoded message of a message type, or the union of an enum's numbers. */
export type Infer<Type extends { decode(bytes: never): unknown } | EnumValues> = Type extends {
  decode(bytes: never): infer Decoded;
}
  ? Decoded
  : Type[keyof Type];

/** The value of an option: a union, where the options are not literal. */
type Option<Options, Name extends keyof MessageOptions, Default> = Name extends keyof Options
  ? Exclude<Options[Name], undefined> | (undefined extends Options[Name] ? Default : never)
  : Default;

type Int64Kind = "int64" | "uint64" | "sint64" | "fixed64" | "sfixed64";

interface Scalars {
  bool: boolean;
  string: string;
  bytes: Uint8Array;
}

interface Int64Forms {
  bigint: bigint;
  number: number;
  string: string;
}

interface TypedArrays {
  double: Float64Array;
  float: Float32Array;
  int32: Int32Array;
  sint32: Int32Array;
  sfixed32: Int32Array;
  uint32: Uint32Array;
  fixed32: Uint32Array;
  int64: BigInt64Array;
  sint64: BigInt64Array;
  sfixed64: BigInt64Array;
  uint64: BigUint64Array;
  fixed64: BigUint64Array;
}

/** Under these, a decoded type shows all that `encode` takes. No user can give them. */
interface EveryForm {
  enums: "name" | "number";
}

/** Every defined enum is open: a number that is not declared is a value too. */
type EnumValue<Name, Form> = Form extends "name" ? Name | number : number;

type Value<Type, Options> = Type extends () => infer Later
  ? Value<Later, Options>
  : Type extends Int64Kind
    ? Int64Forms[Option<Options, "int64", "bigint"> & keyof Int64Forms]
    : Type extends string
      ? Type extends keyof Scalars
        ? Scalars[Type]
        : number
      : Type extends { decode(bytes: never): unknown }
        ? "~fields" extends keyof Type
          ? Message<NonNullable<Type["~fields"]>, Options>
          : Infer<Type>
        : EnumValue<Type extends EnumDescriptor ? string : keyof Type, Option<Options, "enums", "number">>;

type List<
  Type,
  Options,
  Typed = Option<Options, "typedArrays", false>,
  Int64 = Option<Options, "int64", "bigint">,
> = Typed extends true
  ? Type extends keyof TypedArrays
    ? Int64 extends (Type extends Int64Kind ? "bigint" : unknown)
      ? TypedArrays[Type]
      : Value<Type, { int64: Int64 }>[]
    : Value<Type, Options>[]
  : Value<Type, Options>[];

type Property<F, Options> =
  F extends Field<infer Form, infer Type>
    ? Form extends "repeated"
      ? List<Type, Options>
      : Form extends "map"
        ? { [key: string]: Value<Type, Options> }
        : Value<Type, Options>
    : never;

/** Some options let any property be absent. */
type IsSparse<Options> =
  false extends Option<Options, "defaults", true>
    ? true
    : [Option<Options, "pick", never>] extends [never]
      ? false
      : true;

type KeysWith<F, Form> = { [Key in keyof F]: F[Key] extends { readonly form: Form } ? Key : never }[keyof F];

type AlwaysKeys<F, Options> =
  IsSparse<Options> extends true ? never : KeysWith<F, "scalar" | "enum" | "repeated" | "map">;

/** What an absent property holds: nothing, unless every object inherits one of that name. */
// biome-ignore lint/complexity/noBannedTypes: these are the members that every object inherits
type Absent<Key> = Key extends keyof Object ? Object[Key] : never;

/** One member is set, or none. */
type Choice<Members, Options> =
  | {
      [Chosen in keyof Members]: { [Key in Chosen]: Property<Members[Key], Options> } & {
        [Key in Exclude<keyof Members, Chosen>]?: Absent<Key>;
      };
    }[keyof Members]
  | { [Key in keyof Members]?: Absent<Key> };

/** The intersection of what a union of functions take. Each keeps its own union whole. */
type AllOf<Takers> = [Takers] extends [(part: infer All) => void] ? All : never;

type MembersOf<F> = F extends Oneof<infer Members> ? Members : never;

type Choices<F, Options> = AllOf<
  { [Key in KeysWith<F, "oneof">]: (part: Choice<MembersOf<F[Key]>, Options>) => void }[KeysWith<F, "oneof">]
>;

/** The fields, with the members of each oneof in its place. */
type Flat<F> = Omit<F, KeysWith<F, "oneof">> &
  AllOf<{ [Key in KeysWith<F, "oneof">]: (part: MembersOf<F[Key]>) => void }[KeysWith<F, "oneof">]>;

type IsMessage<Type> = (Type extends () => infer Later ? Later : Type) extends { decode(bytes: never): unknown }
  ? true
  : false;

/** For `Input`, which cannot see from a decoded type that a field is an enum or a 64-bit integer. */
type OtherForms<F> = {
  [Key in keyof F as F[Key] extends Field<infer _, infer Type>
    ? IsMessage<Type> extends true
      ? never
      : Key
    : never]: Property<F[Key], EveryForm>;
};

type Merge<Parts> = { [Key in keyof Parts]: Parts[Key] } & {};

type Message<F, Options> = Merge<
  { [Key in AlwaysKeys<F, Options>]: Property<F[Key], Options> } & {
    [Key in Exclude<keyof F, AlwaysKeys<F, Options> | KeysWith<F, "oneof">>]?: Property<F[Key], Options>;
  } & Choices<F, Options> & {
      [unknownFields]?: Uint8Array & { readonly "~input"?: OtherForms<Flat<F>> };
    }
>;
