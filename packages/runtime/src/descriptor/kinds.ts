/** What the integer kinds hold. Every question about a kind's width or sign is asked here. */

import type { FieldKind, ScalarValue } from "./outline";

interface IntegerKind {
  readonly bits: 32 | 64;
  readonly signed: boolean;
}

const INTEGERS: Partial<Record<FieldKind, IntegerKind>> = {
  int32: { bits: 32, signed: true },
  sint32: { bits: 32, signed: true },
  sfixed32: { bits: 32, signed: true },
  uint32: { bits: 32, signed: false },
  fixed32: { bits: 32, signed: false },
  int64: { bits: 64, signed: true },
  sint64: { bits: 64, signed: true },
  sfixed64: { bits: 64, signed: true },
  uint64: { bits: 64, signed: false },
  fixed64: { bits: 64, signed: false },
};

export function isInteger(kind: FieldKind): boolean {
  return INTEGERS[kind] !== undefined;
}

/** An integer whose canonical form is a `bigint`. `double` is not one. */
export function is64Bit(kind: FieldKind): boolean {
  return INTEGERS[kind]?.bits === 64;
}

export function isUnsigned(kind: FieldKind): boolean {
  return INTEGERS[kind]?.signed === false;
}

/** Whether a field of this integer kind can hold the value. */
export function fits(kind: FieldKind, value: bigint): boolean {
  const bits = is64Bit(kind) ? 64 : 32;
  return (isUnsigned(kind) ? BigInt.asUintN(bits, value) : BigInt.asIntN(bits, value)) === value;
}

export function zeroOf(kind: FieldKind): ScalarValue {
  if (kind === "string") return "";
  if (kind === "bytes") return new Uint8Array(0);
  if (kind === "bool") return false;
  return is64Bit(kind) ? 0n : 0;
}
