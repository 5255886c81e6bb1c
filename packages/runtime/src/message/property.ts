/** One field as a property of a message: its form with nothing left open, and the values that follow from that. */

import { is64Bit, isInteger, isUnsigned } from "../descriptor/kinds";
import type { FieldKind } from "../descriptor/outline";
import { isBytes } from "../wire/bytes";
import type { NamedField } from "./form";
import type { Oneof } from "./oneof";
import type { Settings } from "./settings";

/** The constructor of a typed array. All are used alike, so one stands for the rest. */
export type NumericArray = Float64ArrayConstructor;

export interface Property extends NamedField {
  /** A list or a map. */
  readonly repeated: boolean;
  /** An object with a key for each entry. */
  readonly map: boolean;
  /** Its absence is an error. */
  readonly required: boolean;
  readonly oneof: Oneof | undefined;
  /** It has `debug_redact`, so no error may quote its value, nor any value or map key inside it. */
  readonly redacted: boolean;
  /** `canonicalDefault` in the decoded form. If that is an object, `emptyValue` makes another for each message. */
  readonly decodedDefault: unknown;
  /** Not picked, but it may displace a member of its oneof that is. It is never a property of a message. */
  readonly hidden?: boolean;
  /** The settings of its value. They differ from the message's only in `pick` and `unpicked`. */
  readonly settings: Settings;
}

export function typedArrayFor(kind: FieldKind): NumericArray | undefined {
  let array: unknown;
  if (is64Bit(kind)) array = isUnsigned(kind) ? BigUint64Array : BigInt64Array;
  else if (isInteger(kind)) array = isUnsigned(kind) ? Uint32Array : Int32Array;
  else if (kind === "double") array = Float64Array;
  else if (kind === "float") array = Float32Array;
  return array as NumericArray | undefined;
}

/** The typed array of a property that is `typed`, with `length` zeros. */
export function newTyped({ typed, newArray }: Property, length: number): Float64Array {
  return newArray ? newArray(typed as NumericArray, length) : new (typed as NumericArray)(length);
}

/** A copy of a list of canonical numbers as that array. */
export function toTyped(property: Property, list: unknown): unknown {
  if (!property.newArray) return new (property.typed as NumericArray)(list as number[]);
  const typed = newTyped(property, (list as number[]).length);
  typed.set(list as number[]);
  return typed;
}

/** What stands for an absent single value, in the decoded form. */
export function decodeDefault({
  canonicalDefault,
  fromCanonical,
  cutBytes,
}: Pick<Property, "canonicalDefault" | "fromCanonical" | "cutBytes">): unknown {
  if (canonicalDefault === undefined || canonicalDefault === null) return canonicalDefault;
  // `cutBytes` may return a view, which must not be one of the schema's own default.
  const canonical =
    typeof canonicalDefault === "object"
      ? cutBytes(canonicalDefault.length ? canonicalDefault.slice() : canonicalDefault, 0, canonicalDefault.length)
      : canonicalDefault;
  return fromCanonical ? fromCanonical(canonical as never) : canonical;
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** The value of a property that is `always` there, when its field is absent. Objects are new each time. */
export function emptyValue(property: Property): unknown {
  if (property.typed) return newTyped(property, 0);
  if (property.repeated) return property.map ? {} : [];
  return isObject(property.decodedDefault) ? decodeDefault(property) : property.decodedDefault;
}

/** Whether a value in its decoded form is the zero of an `implicit` property. Negative zero is not, nor an object. */
export function isZero({ decodedDefault }: Property, value: unknown): boolean {
  return isBytes(decodedDefault) ? !(value as Uint8Array).length : Object.is(value, decodedDefault);
}

/** Whether a value that `encode` was given leaves its field unset. */
export function isMissing({ holdsNull, repeated }: Property, value: unknown): boolean {
  return value === undefined || (value === null && (!holdsNull || repeated));
}
