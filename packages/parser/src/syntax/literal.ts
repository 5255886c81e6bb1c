/** The constants of a `.proto` file, and the text in which a descriptor holds a default. */

import { escapeBytes, integerOf, spellFloat, Token } from "@wiretable/formats";
import { type FieldKind, fits, is64Bit, isUnsigned, type ScalarValue } from "@wiretable/runtime/descriptor";
import { skipValue } from "./option";
import type { Source } from "./source";

/** protobufjs keeps no difference between a word and a string, and has more spellings for some words. */
function readLoosely(source: Source, kind: FieldKind): ScalarValue | undefined {
  const { text } = source;
  if (kind === "string" && source.kind === Token.Identifier) {
    source.tolerateInsteadOf("a quoted string");
    return source.dottedName("a value");
  }
  if (kind !== "bool" || (text !== "TRUE" && text !== "FALSE")) return undefined;
  source.tolerateInsteadOf("true or false");
  return source.next() === "TRUE";
}

/** Reads a value of any kind but an enum or a message. */
export function readConstant(source: Source, kind: FieldKind, validatesUtf8 = false): ScalarValue {
  const loose = readLoosely(source, kind);
  if (loose !== undefined) return loose;
  if (kind === "string") return source.string(validatesUtf8);
  if (kind === "bytes") return source.bytes();
  if (kind === "bool") {
    if (source.text !== "true" && source.text !== "false") source.expected("true or false");
    return source.next() === "true";
  }
  const negative = source.accept("-");
  const text = /^(?:INF|Inf|NAN|Nan|NaN)$/.test(source.text) ? source.text.toLowerCase() : source.text;
  const integer = source.kind === Token.Integer ? integerOf(text) : undefined;
  if (kind === "double" || kind === "float") {
    if (integer === undefined && source.kind !== Token.Float && text !== "inf" && text !== "nan") {
      source.expected("a number");
    }
    if (text !== source.text) source.tolerateInsteadOf("a number");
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
function spellDefault(source: Source, kind: FieldKind | undefined): string {
  if (!kind || kind === "message") {
    if (source.kind === Token.String) {
      source.tolerate(`invalid default ${source.text}`, source.start);
      return source.string();
    }
    return (source.accept("-") ? "-" : "") + source.next();
  }
  const value = readConstant(source, kind);
  if (typeof value === "object") return escapeBytes(value);
  return kind === "double" || kind === "float" ? spellFloat(value as number, kind === "double") : `${value}`;
}

/** Returns undefined for a value that the field cannot have, if that is tolerated. */
export function readDefault(source: Source, kind: FieldKind | undefined): string | undefined {
  const { start } = source;
  skipValue(source);
  const end = source.start;
  source.seek(start);
  let text: string | undefined;
  source.attempt(() => {
    const spelled = spellDefault(source, kind);
    if (source.start !== end) source.expected('"]"');
    text = spelled;
  });
  source.seek(end);
  return text;
}
