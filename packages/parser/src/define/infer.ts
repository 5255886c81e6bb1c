/** The static type of a defined message, from its fields and options. Nothing here exists at run time. */

import type { JsonValue } from "@wiretable/formats/json";
import type {
  AnyMessage,
  EnumDescriptor,
  MessageDescriptor,
  MessageOptions,
  MessageType,
  unknownFields,
} from "@wiretable/runtime";
import type { Facts, Inherited } from "@wiretable/runtime/message";
import type { EnumValues, Field, Form, Oneof } from "./field";

/** The message type that `define` returns. `Infer<typeof Type>` is the type of its decoded messages. */
export interface DefinedType<F, Options, Name = string> extends MessageType<Message<F, Options>, MessageDescriptor> {
  /** For type inference only, and absent at run time: the full name of the message. */
  readonly "~name"?: Name;
  /** For type inference only, and absent at run time: the fields that were given to `define`. */
  readonly "~fields"?: F;
}

interface Decoder<Decoded = unknown> {
  decode(bytes: never): Decoded;
}

/**
 * The type of the decoded messages of a message type, as in `Infer<typeof Order>`. For an enum from `define.enum`, the
 * union of its numbers.
 */
export type Infer<Type extends Decoder | EnumValues> = Type extends Decoder<infer Decoded> ? Decoded : Type[keyof Type];

/** The value of an option: a union, where the options are not literal. */
type Option<Options, Name extends keyof MessageOptions, Default> = Name extends keyof Options
  ? Exclude<Options[Name], undefined> | (undefined extends Options[Name] ? Default : never)
  : Default;

type Int64Kind = "int64" | "uint64" | "sint64" | "fixed64" | "sfixed64";

interface Scalars {
  bool: boolean;
  string: string;
}

interface BytesForms {
  copy: Uint8Array;
  view: Uint8Array;
  base64: string;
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

/** Under these options, a decoded type shows all that `encode` takes. */
interface EveryForm<Bytes> {
  enums: "name" | "number";
  bytes: Bytes;
  timestamps: "message" | "date";
}

/** Every defined enum is open: a number that is not declared is a value too. */
type EnumValue<Name, Enums> = Enums extends "name" ? Name | number : number;

type Resolved<Type> = Type extends () => infer Later ? Later : Type;

type WellKnownName<Name extends string> = `google.protobuf.${Name}`;
type WrapperName = `${"Double" | "Float" | `${"U" | ""}Int${32 | 64}` | "Bool" | "String" | "Bytes"}Value`;

/** What a field holds for a defined message, which may be one of the well-known types written out. */
type HeldDefined<Name, F, Options, Form = Option<Options, "timestamps", "message">> =
  Name extends WellKnownName<"Timestamp">
    ? Form extends "date"
      ? Date
      : Message<F, Options>
    : [Name, Option<Options, "wellKnown", "messages">] extends [WellKnownName<infer Short>, "native"]
      ? Short extends WrapperName | "FieldMask" | "Struct" | "ListValue"
        ? Property<F[keyof F], Options>
        : Short extends "Value"
          ? JsonValue
          : Message<F, Options>
      : Message<F, Options>;

/** The same for a loaded one. A generated type says so in `~held`; of an untyped message, nothing is known. */
type HeldLoaded<Decoded, Options, Known = Facts<Decoded>> = string extends keyof Decoded
  ? "native" extends Option<Options, "wellKnown", "messages">
    ? AnyMessage[string]
    : Decoded
  : [Known] extends [never]
    ? Decoded
    : "~held" extends keyof Known
      ? Required<Known>["~held"]
      : Decoded;

type Value<Type, Options> = Type extends Int64Kind
  ? Int64Forms[Option<Options, "int64", "bigint"> & keyof Int64Forms]
  : Type extends string
    ? Type extends keyof Scalars
      ? Scalars[Type]
      : Type extends "bytes"
        ? BytesForms[Option<Options, "bytes", "copy"> & keyof BytesForms]
        : number
    : Type extends Decoder
      ? "~fields" extends keyof Type
        ? HeldDefined<NonNullable<Type["~name" & keyof Type]>, NonNullable<Type["~fields"]>, Options>
        : HeldLoaded<Infer<Type>, Options>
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
  F extends Field<infer Made, infer Type>
    ? Made extends "repeated"
      ? List<Resolved<Type>, Options>
      : Made extends "map"
        ? { [key: string]: Value<Resolved<Type>, Options> }
        : Value<Resolved<Type>, Options>
    : never;

/** Some options let any property be absent. */
type IsSparse<Options> =
  false extends Option<Options, "defaults", true>
    ? true
    : [Option<Options, "pick", never>] extends [never]
      ? false
      : true;

type AlwaysThere<Options> = {
  readonly form: IsSparse<Options> extends true ? never : "scalar" | "enum" | "repeated" | "map";
};

/** One member is set, or none. An absent one holds nothing, unless every object inherits one of that name. */
type Choice<Members, Options> =
  | {
      [Chosen in keyof Members]: { [Key in Chosen]: Property<Members[Key], Options> } & {
        [Key in Exclude<keyof Members, Chosen>]?: Inherited<Key> | undefined;
      };
    }[keyof Members]
  | { [Key in keyof Members]?: Inherited<Key> | undefined };

/** The intersection of what a union of functions take. Each keeps its own union whole. */
type AllOf<Takers> = [Takers] extends [(part: infer All) => void] ? All : never;

type OneofKeys<F> = { [Key in keyof F]: F[Key] extends { readonly form: "oneof" } ? Key : never }[keyof F];

type MembersOf<F> = F extends Oneof<infer Members> ? Members : never;

/** The members of all the oneofs. */
type AllMembers<F> = AllOf<{ [Key in OneofKeys<F>]: (part: MembersOf<F[Key]>) => void }[OneofKeys<F>]>;

/** Whether a union has more members than a tuple has elements. */
type HasMoreThan<Keys, Count extends 0[], Each = Keys> = [Keys] extends [never]
  ? false
  : Count extends [0, ...infer Rest extends 0[]]
    ? Each extends unknown
      ? HasMoreThan<Exclude<Keys, Each>, Rest>
      : never
    : true;

/** Each oneof multiplies the size of the union, so beyond three their members are plain optional properties. */
type Choices<F, Options> =
  HasMoreThan<OneofKeys<F>, [0, 0, 0]> extends true
    ? { [Key in keyof AllMembers<F>]?: Property<AllMembers<F>[Key], Options> | undefined }
    : AllOf<{ [Key in OneofKeys<F>]: (part: Choice<MembersOf<F[Key]>, Options>) => void }[OneofKeys<F>]>;

type Properties<F, Options> = {
  [Key in keyof F as F[Key] extends AlwaysThere<Options> ? Key : never]: Property<F[Key], Options>;
} & {
  [Key in keyof F as F[Key] extends AlwaysThere<Options> | { readonly form: "oneof" } ? never : Key]?:
    | Property<F[Key], Options>
    | undefined;
} & Choices<F, Options>;

type IsTimestamp<Type> = "~name" extends keyof Type
  ? NonNullable<Type["~name"]> extends WellKnownName<"Timestamp">
    ? true
    : false
  : false;

/** The fields that are not of a message type, and the `Timestamp`s. */
type Leaves<F, Bytes> = {
  [Key in keyof F as F[Key] extends Field<Form, infer Type>
    ? Resolved<Type> extends Decoder
      ? IsTimestamp<Resolved<Type>> extends true
        ? Key
        : never
      : Key
    : never]: Property<F[Key], EveryForm<Bytes | "copy">>;
};

/**
 * The part of a defined message that holds its unknown fields. It is exported so that the declaration files which
 * TypeScript writes for your code can name it.
 */
export interface UnknownFields<F, Bytes = "copy"> {
  // The members with a `~` are never there: they are the `Facts` that `Input` and `whichOneof` read.
  /** The bytes of the fields that the definition lacks, if the decoded input had any. */
  [unknownFields]?:
    | (Uint8Array & {
        readonly "~keys"?: Exclude<keyof F, OneofKeys<F>> | keyof AllMembers<F>;
        readonly "~input"?: Leaves<F & AllMembers<F>, Bytes>;
        readonly "~oneofs"?: { [Key in OneofKeys<F>]?: keyof MembersOf<F[Key]> };
      })
    | undefined;
}

/** One object type for each variant, which an editor then shows as its properties. */
type Merged<Variant> = Variant extends unknown ? { -readonly [Key in keyof Variant]: Variant[Key] } : never;

/** `F` is `any` where TypeScript has cut a recursive type short, to write it to a declaration file. */
type Message<F, Options> = unknown extends F
  ? AnyMessage
  : Merged<Properties<F, Options>> & UnknownFields<F, Option<Options, "bytes", "copy">>;
