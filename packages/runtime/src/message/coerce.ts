/** Which JavaScript values a field takes, in the standard forms. */

import { is64Bit, isInteger } from "../descriptor/kinds";
import type { EnumOutline, FieldOutline } from "../descriptor/outline";
import { isBytes } from "../wire/bytes";
import type { Coerce } from "./form";

const DECIMAL = /^-?\d{1,20}$/;

const toInt32 = (value: unknown): number | undefined =>
  typeof value === "number" && (value | 0) === value ? value | 0 : undefined;

const toUint32 = (value: unknown): number | undefined =>
  typeof value === "number" && value >>> 0 === value ? value >>> 0 : undefined;

function toBigInt(value: unknown, signed: boolean): bigint | undefined {
  if (Number.isSafeInteger(value) || (typeof value === "string" && DECIMAL.test(value))) return BigInt(value as number);
  const { low, high, unsigned } = Object(value);
  if ((toInt32(low) ?? toUint32(low)) === undefined || (toInt32(high) ?? toUint32(high)) === undefined) return;
  // A `Long` says which number its bits stand for. Bare halves are read as the field reads them.
  return (BigInt((unsigned ?? !signed) ? high >>> 0 : high | 0) << 32n) | BigInt(low >>> 0);
}

export const toInt64: Coerce = (value) => {
  const integer = typeof value === "bigint" ? value : toBigInt(value, true);
  return integer !== undefined && BigInt.asIntN(64, integer) === integer ? integer : undefined;
};

const toUint64: Coerce = (value) => {
  const integer = typeof value === "bigint" ? value : toBigInt(value, false);
  return integer !== undefined && BigInt.asUintN(64, integer) === integer ? integer : undefined;
};

export const SCALARS: Record<string, Coerce> = {
  double: (value) => (typeof value === "number" ? value : undefined),
  float: (value) =>
    typeof value === "number" && Number.isFinite(Math.fround(value)) === Number.isFinite(value) ? value : undefined,
  int32: toInt32,
  sint32: toInt32,
  sfixed32: toInt32,
  uint32: toUint32,
  fixed32: toUint32,
  int64: toInt64,
  sint64: toInt64,
  sfixed64: toInt64,
  uint64: toUint64,
  fixed64: toUint64,
  bool: (value) => (typeof value === "boolean" ? value : undefined),
  string: (value) => (typeof value === "string" ? value : undefined),
  bytes: (value) => (isBytes(value) ? value : undefined),
};

export interface EnumIndex {
  /** Of several names for one number, the first. */
  readonly names: ReadonlyMap<number, string>;
  readonly numbers: ReadonlyMap<string, number>;
}

const enumIndexes = /* @__PURE__ */ new WeakMap<EnumOutline, EnumIndex>();

export function indexEnum(descriptor: EnumOutline): EnumIndex {
  if (!enumIndexes.has(descriptor)) {
    enumIndexes.set(descriptor, {
      names: new Map(descriptor.values.map(({ number, name }) => [number, name] as const).reverse()),
      numbers: new Map(descriptor.values.map(({ number, name }) => [name, number])),
    });
  }
  return enumIndexes.get(descriptor) as EnumIndex;
}

/** For a field that is not a message; for a repeated one, the check of an element. */
export function coercerOf(field: FieldOutline): Coerce {
  return field.enum ? enumCoercerOf(field.enum) : SCALARS[field.kind];
}

export function enumCoercerOf(type: EnumOutline): Coerce {
  const { names, numbers } = indexEnum(type);
  const { closed } = type;
  return (value) => {
    if (typeof value === "string") return numbers.get(value);
    return closed && !names.has(value as number) ? undefined : toInt32(value);
  };
}

/** For the key of a map, which an object holds as a string and a `Map` in either form. */
export function keyCoercerOf({ kind }: FieldOutline): Coerce {
  const coerce = SCALARS[kind];
  if (kind === "bool") return (key) => (key === "true" || key === "false" ? key === "true" : coerce(key));
  if (!isInteger(kind) || is64Bit(kind)) return coerce;
  return (key) => coerce(typeof key === "string" && DECIMAL.test(key) ? Number(key) : key);
}
