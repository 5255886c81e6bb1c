/** Which values proto-loader takes for a field. It converts nearly anything, as JavaScript's operators would. */

import { Buffer } from "node:buffer";
import type { FieldDescriptor } from "@wiretable/runtime";
import { is64Bit, isUnsigned } from "@wiretable/runtime/descriptor";
import { type Coerce, indexEnum } from "@wiretable/runtime/message";
import { isBytes } from "@wiretable/runtime/wire";

const toInt32: Coerce = (value) => Number(value) | 0;
const toUint32: Coerce = (value) => Number(value) >>> 0;

/** A number is clamped to the range. Other forms wrap around. */
function toInteger(value: unknown, least: bigint, greatest: bigint): bigint | undefined {
  if (typeof value === "bigint") return value;
  if (typeof value === "number") {
    return value <= least ? least : value >= greatest ? greatest : BigInt(Math.trunc(value) || 0);
  }
  if (typeof value === "string") {
    return value && value.lastIndexOf("-") <= 0 ? BigInt(/^\s*[+-]?\d+/.exec(value)?.[0] ?? 0) : undefined;
  }
  const { low, high } = Object(value);
  return low === undefined && high === undefined ? undefined : (BigInt(high | 0) << 32n) | BigInt(low >>> 0);
}

function coercerOf64(unsigned: boolean): Coerce {
  const [least, greatest] = unsigned ? [0n, 2n ** 64n - 1n] : [-(2n ** 63n), 2n ** 63n - 1n];
  return (value) => {
    const integer = toInteger(value, least, greatest);
    return integer && (unsigned ? BigInt.asUintN(64, integer) : BigInt.asIntN(64, integer));
  };
}

/** `Buffer.from` would skip what is not base64, and stop at padding in the middle. */
function isBase64(text: string): boolean {
  const digits = /^([A-Za-z\d+/]*)=*\s*$/.exec(text)?.[1];
  return digits !== undefined && digits.length % 4 !== 1;
}

const toBytes: Coerce = (value) => {
  if (isBytes(value)) return value;
  if (typeof value === "string") return isBase64(value) ? Buffer.from(value, "base64") : undefined;
  return typeof value === "object" && (value as unknown[])?.length >= 0
    ? Uint8Array.from(value as number[])
    : undefined;
};

const SCALARS: Record<string, Coerce> = {
  double: Number,
  float: Number,
  int32: toInt32,
  sint32: toInt32,
  sfixed32: toInt32,
  uint32: toUint32,
  fixed32: toUint32,
  bool: Boolean,
  string: String,
  bytes: toBytes,
};

/** For a field that is not a message. In a list, what is no value of an enum stands for its first. */
export function lenientCoercer(field: FieldDescriptor): Coerce {
  if (!field.enum) return is64Bit(field.kind) ? coercerOf64(isUnsigned(field.kind)) : SCALARS[field.kind];
  const { numbers } = indexEnum(field.enum);
  const otherwise = field.repeated ? (field.enum.values[0]?.number ?? 0) : undefined;
  return (value) => (typeof value === "number" ? value | 0 : (numbers.get(value as string) ?? otherwise));
}
