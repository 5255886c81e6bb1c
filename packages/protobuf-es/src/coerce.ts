/** Which values a field takes. Like protobuf-es's writer, it converts those that the types of a message rule out. */

import { type FieldOutline, is64Bit } from "@wiretable/runtime/descriptor";
import { type Coerce, SCALARS } from "@wiretable/runtime/message";

function toNumber(value: unknown): number | undefined {
  const number = Number(value);
  return value === "NaN" || !Number.isNaN(number) ? number : undefined;
}

function converterOf({ kind }: FieldOutline): (value: unknown) => unknown {
  if (kind === "string") return String;
  if (kind === "bool") return Boolean;
  if (kind === "bytes") return (value) => value;
  if (is64Bit(kind)) return (value) => BigInt(value as string);
  // A `double` also takes what has a number for its value, such as a `Date` or a decimal library's object.
  return kind === "double" ? toNumber : (value) => (typeof value === "string" ? toNumber(value) : value);
}

/** An enum takes any `int32`, even if it is closed. */
export function coercerOf(field: FieldOutline): Coerce {
  const convert = converterOf(field);
  const check = SCALARS[field.enum ? "int32" : field.kind];
  function converted(value: unknown): unknown {
    try {
      return convert(value);
    } catch {
      return undefined;
    }
  }
  return (value) => check(value) ?? (value === undefined || value === null ? undefined : check(converted(value)));
}
