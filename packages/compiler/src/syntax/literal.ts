/** The constants of a `.proto` file, and the text in which a descriptor holds a default. */

import { escapeBytes, integerOf, spellFloat, Token } from "@wiretable/formats";
import { type FieldKind, fits, is64Bit, isUnsigned, type ScalarValue } from "@wiretable/runtime";
import type { Source } from "./source";

/** Reads a value of any kind but an enum or a message. */
export function readConstant(source: Source, kind: FieldKind, validatesUtf8 = false): ScalarValue {
  if (kind === "string") return source.string(validatesUtf8);
  if (kind === "bytes") return source.bytes();
  if (kind === "bool") {
    if (source.text !== "true" && source.text !== "false") source.expected("true or false");
    return source.next() === "true";
  }
  const negative = source.accept("-");
  const { text } = source;
  const integer = source.kind === Token.Integer ? integerOf(text) : undefined;
  if (kind === "double" || kind === "float") {
    if (integer === undefined && source.kind !== Token.Float && text !== "inf" && text !== "nan") {
      source.expected("a number");
    }
    if (integer && text[0] === "0" && !fits("uint64", integer)) source.fail("the value is out of range");
    source.next();
    const value = (negative ? -1 : 1) * Number(integer ?? text.replace("inf", "Infinity"));
    if (text === "nan") return Number.NaN;
    return kind === "float" ? Math.fround(value) : value;
  }
  if (integer === undefined) source.expected("an integer");
  const value = negative ? -integer : integer;
  if (!fits(kind, value) || (negative && isUnsigned(kind))) source.fail(`the value is out of range for ${kind}`);
  source.next();
  return is64Bit(kind) ? value : Number(value);
}

/** `kind` is undefined for a named type, whose default the linker checks. */
export function readDefault(source: Source, kind: FieldKind | undefined): string {
  if (!kind || kind === "message") return source.next();
  const value = readConstant(source, kind);
  if (typeof value === "object") return escapeBytes(value);
  return kind === "double" || kind === "float" ? spellFloat(value as number, kind === "double") : `${value}`;
}
