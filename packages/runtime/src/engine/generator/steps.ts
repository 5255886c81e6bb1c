/**
 * The steps: how generated code reads, checks and writes one value of each op. Each is written once, here, as source.
 * Inline code has them written out in each type, and compact code calls them as the functions of compact-steps.ts.
 *
 * A step works on the variables `u8`, `view`, `at` and `value`; on `end` when it reads, and on `size` when it writes.
 */

import { Op } from "../../abi/op";
import { is64BitOp, isUnsigned64Op } from "../../table/ops";
import { Margin } from "../one-pass/margins";

export const READ_VARINT =
  "value = u8[at]; if (value < 128) at++; else { value = readVarint(view, at); at = input.at; }";
export const READ_LENGTH = `value = u8[at]; if (value < 128) at++; else { value = readLength(view, at); at = input.at; }
  if (value > end - at) decline();`;

/** `readString`, with its usual case written out: a type has more strings than V8 would inline calls. */
const STRING = `((value += at) <= input.runEnd
  ? input.window.slice(at - input.windowStart, (at = value) - input.windowStart)
  : readString(at, (at = value)))`;

/** Is given an expression for a value that has been read, and returns the statements that keep it. */
export type Keep = (value: string) => string;

/** The parts of reading that a field's form decides. */
export interface ReadOptions {
  /** An expression that makes the value of a 64-bit integer from `halves`, if it is no `bigint`. */
  readonly fromHalves?: string;
  /** The names of the functions that make a string and a `bytes` value, if not the usual ones. */
  readonly readText?: string;
  readonly cutBytes?: string;
}

function read64Source(op: Op, keep: Keep, fromHalves: string | undefined): string {
  const value = fromHalves ?? (isUnsigned64Op(op) ? "uint64[0]" : "int64[0]");
  if (op >= Op.Fixed64) {
    return `halves[0] = view.getInt32(at, true); halves[1] = view.getInt32(at + 4, true); at += 8; ${keep(value)}`;
  }
  if (op === Op.Sint64) {
    return `at = readVarint64(view, at) | 0; value = -(halves[0] & 1);
      halves[0] = ((halves[0] >>> 1) | (halves[1] << 31)) ^ value; halves[1] = (halves[1] >>> 1) ^ value;
      ${keep(value)}`;
  }
  if (fromHalves) return `at = readVarint64(view, at) | 0; ${keep(value)}`;
  return keep(`u8[at] < 128 ? SMALL_BIGINTS[u8[at++]] : ((at = readVarint64(view, at) | 0), ${value})`);
}

/** Statements that read one scalar. */
export function readSource(op: Op, keep: Keep, options: ReadOptions = {}): string {
  const { fromHalves, readText, cutBytes = "cutBytes" } = options;
  const fixed = (getter: string, size: number): string => `${keep(`view.${getter}(at, true)`)} at += ${size};`;
  if (is64BitOp(op)) return read64Source(op, keep, fromHalves);
  switch (op) {
    case Op.ClosedEnum:
    case Op.Int32:
      return READ_VARINT + keep("value");
    case Op.Uint32:
      return READ_VARINT + keep("value >>> 0");
    case Op.Sint32:
      return READ_VARINT + keep("(value >>> 1) ^ -(value & 1)");
    case Op.Bool:
      return `value = u8[at]; if (value < 128) at++; else { at = readVarint64(view, at) | 0; value = halves[0] | halves[1]; }
        ${keep("value !== 0")}`;
    case Op.Double:
      return fixed("getFloat64", 8);
    case Op.Fixed32:
      return fixed("getUint32", 4);
    case Op.Sfixed32:
      return fixed("getInt32", 4);
    case Op.Float:
      return fixed("getFloat32", 4);
    case Op.Bytes:
      return READ_LENGTH + keep(`readBytes(${cutBytes}, at, (at += value))`);
    default:
      return READ_LENGTH + keep(readText ? `${readText}(at, (at += value))` : STRING);
  }
}

/** An expression for the number of elements in a packed run of `value` bytes, which ends at `stop`. */
export function countSource(op: Op): string {
  return op <= Op.Sint64 ? "countVarints(view, at, stop)" : `value >> ${op <= Op.Double ? 3 : 2}`;
}

/** A test that `value` is in the canonical form already. Other forms go through a `Coerce`. */
export function usualSource(op: Op): string {
  switch (op) {
    case Op.Int32:
    case Op.Sint32:
    case Op.Sfixed32:
      return `typeof value === "number" && (value | 0) === value`;
    case Op.Uint32:
    case Op.Fixed32:
      return `typeof value === "number" && value >>> 0 === value`;
    case Op.Int64:
    case Op.Sint64:
    case Op.Sfixed64:
      return `typeof value === "bigint" && BigInt.asIntN(64, value) === value`;
    case Op.Uint64:
    case Op.Fixed64:
      return `typeof value === "bigint" && BigInt.asUintN(64, value) === value`;
    case Op.Double:
      return `typeof value === "number"`;
    case Op.Float:
      return `typeof value === "number" && Math.abs(value) < 3e38`;
    case Op.Bool:
      return `typeof value === "boolean"`;
    case Op.StrictString:
    case Op.ReplacingString:
    case Op.LenientString:
      return `typeof value === "string"`;
    default:
      return "value instanceof Uint8Array";
  }
}

/** A test that a checked `value` is one that an `implicit` field writes. Negative zero is. */
export function isNonZeroSource(op: Op): string {
  if (op === Op.Double) return "value !== 0 || 1 / value < 0";
  if (op === Op.Float) return "Math.fround(value) !== 0 || 1 / value < 0";
  if (is64BitOp(op)) return "value !== 0n";
  if (op === Op.Bool) return "value";
  return op >= Op.StrictString ? "value.length !== 0" : "value !== 0";
}

/** Statements that write `expression`, a 32-bit integer that is mostly small, as unsigned. */
export function varintSource(expression: string): string {
  return `size = ${expression}; if (size >>> 0 < 128) u8[--at] = size; else at = writeVarint(view, at, size);`;
}

/** Statements that write a checked `value`, or for a 64-bit integer what `halves` holds. */
function writeSource(op: Op): string {
  switch (op) {
    case Op.Int32:
    case Op.ClosedEnum:
      return `if (value >>> 0 < 128) u8[--at] = value;
        else at = value < 0 ? writeVarint64(view, at, value | 0, -1) : writeVarint(view, at, value | 0);`;
    case Op.Uint32:
      return varintSource("value | 0");
    case Op.Sint32:
      return varintSource("(value << 1) ^ (value >> 31)");
    case Op.Bool:
      return "u8[--at] = value ? 1 : 0;";
    case Op.Int64:
    case Op.Uint64:
      return "at = writeVarint64(view, at, halves[0], halves[1]);";
    case Op.Sint64:
      return `size = halves[1] >> 31;
        at = writeVarint64(view, at, (halves[0] << 1) ^ size, ((halves[1] << 1) | (halves[0] >>> 31)) ^ size);`;
    case Op.Fixed64:
    case Op.Sfixed64:
      return "view.setInt32((at -= 4), halves[1], true); view.setInt32((at -= 4), halves[0], true);";
    case Op.Double:
      return "view.setFloat64((at -= 8), value, true);";
    case Op.Fixed32:
    case Op.Sfixed32:
      return "view.setInt32((at -= 4), value | 0, true);";
    case Op.Float:
      return "view.setFloat32((at -= 4), value, true);";
    case Op.Bytes:
      return "at = writeBytes(view, at, value);";
    case Op.LenientString:
      return "at = writeLenientString(view, at, value);";
    default:
      return "at = writeString(view, at, value);";
  }
}

/** The parts of writing that a field's form decides. */
export interface WriteOptions {
  /** Statements that leave `value` in its canonical form. */
  readonly check: string;
  /** An expression that may leave a 64-bit `value` in `halves` at once, and says whether it did. */
  readonly toHalves?: string;
  /** A test that a zero is written too, unless it always is. */
  readonly writesZero?: string;
  /** Statements that follow a value that is written. */
  readonly tag: string;
}

/** Statements that check the scalar `value` and write it, unless it is a zero that is left out. */
export function scalarSource(op: Op, { check, toHalves, writesZero, tag }: WriteOptions): string {
  let isNonZero = isNonZeroSource(op);
  if (is64BitOp(op)) {
    check += "int64[0] = value;";
    if (toHalves) check = `if (!${toHalves}) { ${check} }`;
    isNonZero = "(halves[0] | halves[1]) !== 0";
  }
  const write = writeSource(op) + tag;
  return writesZero ? `${check} if (${writesZero} || ${isNonZero}) { ${write} }` : check + write;
}

/** Statements that make sure of the room for `count` numbers, each with its tag unless they are packed. */
export function roomSource(isPacked: boolean): string {
  const room = `count * ${isPacked ? 10 : 15}`;
  return `if (at - ${room} < ${Margin.Guard}) overflow(at, ${room});`;
}
