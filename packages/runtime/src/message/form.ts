/**
 * Forms: how a schema's values look in JavaScript. A set of forms is declared once, the shape carries it, and every
 * engine follows it. standard-forms.ts has the set that the options of a message type choose from, and
 * `wiretable/grpc` and `wiretable/protobuf-es` declare those of the libraries that they stand in for.
 *
 * A scalar's canonical form is a number (for an enum too), a `bigint` for a 64-bit integer, a boolean, a string or a
 * `Uint8Array`. The engines read and write that, and a form converts from it and to it.
 */

import type { FieldOutline, MessageOutline, ScalarValue } from "../descriptor/outline";
import type { WellKnown } from "../descriptor/special-types";
import type { Frame } from "./frame";
import type { Message } from "./object";

/** Whether `encode` takes an object with these keys. */
export type Admits = (value: Message) => boolean;

/** Returns the canonical form of a value that `encode` was given, or undefined if the field cannot hold it. */
export type Coerce = (value: unknown) => ScalarValue | undefined;

/** How one value of a field that is not a message is converted, each way. */
export interface ScalarForm {
  /** It must return a canonical value as it is, since the engines take one without asking. */
  readonly coerce: Coerce;
  /**
   * From the canonical form to the decoded one, where the two differ. It returns undefined for a 64-bit integer that the
   * form cannot hold, which is the error `unsafe-integer`.
   */
  readonly fromCanonical?: (canonical: never) => unknown;
  /** Makes the canonical value of a `bytes` field from a range of the input. */
  readonly cutBytes: (input: Uint8Array, start: number, end: number) => Uint8Array;
  /** A shortcut that makes no `bigint`: `fromCanonical`, from the two signed 32-bit halves of the integer. */
  readonly fromHalves?: (low: number, high: number) => unknown;
  /** The shortcut for `coerce`. It stores the halves at `words[at]` and the next word, or returns false to pass. */
  readonly toHalves?: (value: unknown, words: Int32Array, at: number) => boolean;
}

/** Decodes a message that another holds as bytes, within what is left of the limits of the whole call. */
export type DecodeContent = (type: MessageOutline, bytes: Uint8Array) => Message;

/** How a message is converted to a value of another sort, such as a `Date`, and back. */
export interface MessageForm {
  /** From a value that `encode` was given to a message, or to undefined if it stands for none. */
  readonly toMessage?: (value: unknown) => unknown;
  /**
   * Is given a message that is whole, with all inside it converted. Only decoding passes `decodeContent`. It returns
   * undefined if the form cannot hold the message, which is the error `invalid-value`.
   */
  readonly fromMessage?: (message: Message, decodeContent?: DecodeContent) => unknown;
  /** `null` is one of its values, and only `undefined` means unset. */
  readonly holdsNull?: boolean;
  /** For the error when a conversion fails: what the form holds, such as "an array". */
  readonly expected?: string;
  /**
   * The value is that of the message's only field, or of the set member of its only oneof, where an enum and no member
   * are null. An engine may then read it without making the message, and the path of a value leaves that field out.
   */
  readonly isBare?: boolean;
}

/** When a message has the property for a field, and which of the schema's rules hold for it. */
export interface PropertyForm {
  /** A decoded message has the property even if the field is absent. */
  readonly always: boolean;
  /** What then stands for a single value: a scalar in its canonical form, or `null`. A list or a map is empty. */
  readonly canonicalDefault: ScalarValue | null | undefined;
  /** The properties that are always there come first: by rank, and then by number. Default: 0. */
  readonly rank?: number;
  /**
   * The name of a further property, which holds the key of this one when it is set. It must be interned, and no field's
   * key. Not with `always`, nor in an entry.
   */
  readonly caseKey?: string;
  /** The zero value means unset, and is not written. */
  readonly implicit: boolean;
  /** A number that the enum does not declare goes to the unknown fields. */
  readonly closed: boolean;
  /** For a string, what becomes of bytes that are not UTF-8. */
  readonly invalidUtf8: "error" | "replace" | "escape";
  /** The typed array as which a list of numbers is decoded. Not with `fromCanonical`. */
  readonly typed?: Float64ArrayConstructor;
  /** Makes such an array, of zeros, if it is not to have a buffer of its own. */
  readonly newArray?: (array: Float64ArrayConstructor, length: number) => Float64Array;
  /** From a map that `encode` was given to one whose entries are in the order to write them, or to undefined. */
  readonly arrange?: (map: unknown) => unknown;
}

export interface FieldForm extends PropertyForm, ScalarForm {}

/** A field under its key. */
export interface NamedField extends FieldForm, MessageForm {
  readonly descriptor: FieldOutline;
  readonly key: string;
}

/** For forms that find the fields of a value by rules of their own, and so may mend what `encode` would refuse. */
export interface InputForm {
  /** Returns an object that has under each key what is to be written, or undefined if `value` is no message. */
  fieldsOf(value: unknown, fields: readonly NamedField[], type: MessageOutline): Message | undefined;
  /**
   * Whether `value[key]` finds the fields of an object that is not plain. Generated code reads such objects and plain
   * ones directly. If it refuses one, the js engine tries again through `fieldsOf`.
   */
  isDirect(value: unknown): boolean;
}

export interface Forms {
  /** Fields that would share a key keep their `.proto` names. */
  keyOf(field: FieldOutline): string;
  /** The engines have their own rules for the entries of a map, so there only the conversion of the value counts. */
  formOf(field: FieldOutline): FieldForm;
  /** How a field, a list or a map holds a message of this type, if not as it is. */
  heldFormOf(type: MessageOutline): MessageForm | undefined;
  /** For a type that refuses some objects even where stray keys are ignored, lest they be written as empty messages. */
  admitsOf?(kind: WellKnown, keys: readonly string[], type: MessageOutline): Admits | undefined;
  /** For its error: what to give for a `Struct`, a `Value`, a `ListValue` or an `Any`, in place of its JSON form. */
  remedyFor?(kind: WellKnown): string;
  /**
   * The form of the message that `decode` returns and `encode` takes, which no field holds. With a `fromMessage`, the
   * reference does all decoding.
   */
  outermostFormOf?(message: MessageOutline): MessageForm | undefined;
  /** A map is a list of `{ key, value }` messages. */
  readonly mapsAreLists?: boolean;
  /** An entry of a map loses its unknown fields and stays in the map. Otherwise the whole entry is an unknown field. */
  readonly entriesDropUnknown?: boolean;
  /** What a message of this type has around its fields. Forms that have frames get their codecs from `framedCodecs`. */
  frameOf?(type: MessageOutline): Frame | undefined;
  readonly input?: InputForm;
}
