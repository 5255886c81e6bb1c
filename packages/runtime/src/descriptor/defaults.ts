/** The default value of a field, from the text that a descriptor holds for it. */

import { unescapeBytes } from "./escapes";
import { fits, is64Bit, zeroOf } from "./kinds";
import type { FieldNode } from "./nodes";
import type { FieldKind, ScalarValue } from "./outline";
import { findValue } from "./scope";

function parseBool(text: string): boolean | undefined {
  return text === "true" || text === "false" ? text === "true" : undefined;
}

function parseFloating(kind: "double" | "float", text: string): number | undefined {
  const value = Number(text.replace("inf", "Infinity"));
  if (Number.isNaN(value) && text !== "nan") return undefined;
  return kind === "float" ? Math.fround(value) : value;
}

function parseInteger(kind: FieldKind, text: string): number | bigint | undefined {
  if (!/^-?\d+$/.test(text)) return undefined;
  const value = BigInt(text);
  if (!fits(kind, value)) return undefined;
  return is64Bit(kind) ? value : Number(value);
}

/** With no text, returns the zero value. Returns undefined if the text is not a value of the field. */
export function defaultOf({ kind, enum: enumType }: FieldNode, text?: string): ScalarValue | undefined {
  if (enumType) return text === undefined ? (enumType.values[0]?.number ?? 0) : findValue(enumType, text)?.number;
  if (text === undefined) return zeroOf(kind);
  if (kind === "string") return text;
  if (kind === "bytes") return unescapeBytes(text);
  if (kind === "bool") return parseBool(text);
  return kind === "double" || kind === "float" ? parseFloating(kind, text) : parseInteger(kind, text);
}
