/** Reads one value of the text format that is not a message. */

import { clip } from "@wiretable/runtime";
import { is64Bit, isUnsigned, type ScalarValue } from "@wiretable/runtime/descriptor";
import type { Field } from "@wiretable/runtime/table";
import { decodeEscaping, Fault, strictUtf8 } from "@wiretable/runtime/wire";
import { MissingCodecError } from "#host";
import { integerOf, Token, type Tokenizer } from "./tokenizer";

/** No integer type has a literal this long, leading zeros aside, and a `BigInt` of any length is costly to read. */
const TOO_MANY_DIGITS = /[1-9a-f]\w{22}/i;

function floatOf({ kind, text }: Tokenizer): number | undefined {
  if (kind === Token.Float || (kind === Token.Integer && !/^0./.test(text))) return Number.parseFloat(text);
  if (/^inf(inity)?$/i.test(text)) return Number.POSITIVE_INFINITY;
  return /^nan$/i.test(text) ? Number.NaN : undefined;
}

/** The canonical value of the current token, or undefined if the field cannot hold it. */
function numberOrNameOf(
  tokens: Tokenizer,
  { descriptor: field, coerce }: Field,
  negative: boolean,
): ScalarValue | undefined {
  const { kind } = field;
  const { text } = tokens;
  if (kind === "double" || kind === "float") {
    const magnitude = floatOf(tokens);
    if (magnitude === undefined) return undefined;
    const value = negative && !Number.isNaN(magnitude) ? -magnitude : magnitude;
    return kind === "float" ? Math.fround(value) : value;
  }
  // These take no sign, even before a zero.
  if (negative && (isUnsigned(kind) || kind === "bool")) return undefined;
  if (tokens.kind === Token.Integer && !TOO_MANY_DIGITS.test(text)) {
    const integer = negative ? -integerOf(text) : integerOf(text);
    if (kind === "bool") return integer < 2n ? integer === 1n : undefined;
    return coerce(is64Bit(kind) ? integer : Number(integer));
  }
  if (kind === "bool") return /^(t|[tT]rue|f|[fF]alse)$/.test(text) ? /^t/i.test(text) : undefined;
  return field.enum && !negative ? coerce(text) : undefined;
}

/** Returns the value in its canonical form. */
export function readLiteral(tokens: Tokenizer, field: Field): ScalarValue {
  const { start } = tokens;
  const { kind, validatesUtf8, enum: enumType } = field.descriptor;
  if (kind === "bytes") return tokens.bytes();
  if (kind === "string") {
    // By way of bytes, since a slice of the source would keep all of the source alive.
    const bytes = tokens.bytes();
    try {
      return validatesUtf8 ? strictUtf8.decode(bytes) : decodeEscaping(bytes);
    } catch (error) {
      if (error instanceof MissingCodecError) throw error;
      throw new Fault("invalid-utf8", "the string is not valid UTF-8", start);
    }
  }
  const negative = tokens.accept("-");
  const value = numberOrNameOf(tokens, field, negative);
  if (value === undefined) {
    const found = (negative ? "-" : "") + (clip(tokens.text, 40) || "the end of the text");
    throw new Fault("invalid-value", `expected a value of ${enumType?.fullName ?? kind}, got ${found}`, start);
  }
  tokens.next();
  return value;
}
