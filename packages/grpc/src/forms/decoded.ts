/** How a scalar appears in the objects that proto-loader returns. */

import { Buffer } from "node:buffer";
import type { FieldDescriptor } from "@wiretable/runtime";
import { is64Bit, isUnsigned } from "@wiretable/runtime/descriptor";
import { indexEnum, type ScalarForm } from "@wiretable/runtime/message";
import { longClass } from "../long";
import type { Style } from "../options";
import { toDecimal, toNumber } from "./halves";

type DecodedForm = Pick<ScalarForm, "fromCanonical" | "fromHalves">;

/** A `Buffer` on the memory of the input. */
export function cutBuffer({ buffer, byteOffset }: Uint8Array, start: number, end: number): Buffer {
  return Buffer.from(buffer, byteOffset + start, end - start);
}

/** From what `cutBuffer` returns to the form that the option `bytes` asks for, if that is another. */
export function bytesPresenter({ bytes }: Style): ((buffer: Uint8Array) => unknown) | undefined {
  if (bytes === String) return (buffer) => (buffer as Buffer).toString("base64");
  return bytes === Array ? (buffer) => Array.from(buffer) : undefined;
}

function longForm(unsigned: boolean, style: Style): DecodedForm {
  if (style.longs === BigInt) return {};
  if (style.longs === String)
    return { fromCanonical: String, fromHalves: (low, high) => toDecimal(low, high, unsigned) };
  if (style.longs === Number)
    return { fromCanonical: Number, fromHalves: (low, high) => toNumber(low, high, unsigned) };
  const Long = longClass(style);
  return {
    fromCanonical: (value: bigint) => new Long(Number(value & 0xffffffffn), Number(value >> 32n), unsigned),
    fromHalves: (low, high) => new Long(low, high, unsigned),
  };
}

export function decodedForm({ kind, enum: enumType }: FieldDescriptor, style: Style): DecodedForm {
  if (is64Bit(kind)) return longForm(isUnsigned(kind), style);
  if (kind === "bytes") return { fromCanonical: bytesPresenter(style) };
  if (enumType && style.enums === String) {
    const { names } = indexEnum(enumType);
    return { fromCanonical: (number: number) => names.get(number) ?? number };
  }
  if (style.json && (kind === "double" || kind === "float")) {
    return { fromCanonical: (number: number) => (Number.isFinite(number) ? number : `${number}`) };
  }
  return {};
}
