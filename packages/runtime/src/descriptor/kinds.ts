/** What the integer kinds hold. Every question about a kind's width or sign is asked here. */

import type { FieldKind, ScalarValue } from "./outline";

/** Only the names of integers end in a width. */
export function isInteger(kind: FieldKind): boolean {
  return kind.endsWith("32") || is64Bit(kind);
}

/** An integer whose canonical form is a `bigint`. `double` is not one. */
export function is64Bit(kind: FieldKind): boolean {
  return kind.endsWith("64");
}

export function isUnsigned(kind: FieldKind): boolean {
  return kind.startsWith("uint") || kind.startsWith("fixed");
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
