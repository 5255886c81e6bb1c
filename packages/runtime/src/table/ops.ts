/** Questions about an op or a field that more than one engine asks. They rest on the order in abi/op.ts. */

import { Op } from "../abi/op";
import { WireType } from "../abi/wire";

/** An integer whose canonical form is a `bigint`. */
export function is64BitOp(op: Op): boolean {
  return op >= Op.Int64 && op <= Op.Sfixed64;
}

export function isUnsigned64Op(op: Op): boolean {
  return op === Op.Uint64 || op === Op.Fixed64;
}

export function isStringOp(op: Op | 0): boolean {
  return op >= Op.StrictString && op <= Op.LenientString;
}

/** How many 32-bit words the kernel takes for one value. */
export function wordsOf(op: Op): number {
  return (op >= Op.Int64 && op <= Op.Double) || (op >= Op.StrictString && op <= Op.Bytes) ? 2 : 1;
}

/** Bit n is set if a closed enum declares n. */
export function lowMask(declared: ReadonlyMap<number, string>): number {
  return [...declared.keys()].reduce((mask, number) => (number >>> 5 ? mask : mask | (1 << number)), 0);
}

export function wireTypeOf(op: Op): WireType {
  if (op <= Op.Sint64) return WireType.Varint;
  if (op <= Op.Double) return WireType.Fixed64;
  if (op <= Op.Float) return WireType.Fixed32;
  return op === Op.Group ? WireType.StartGroup : WireType.Delimited;
}
