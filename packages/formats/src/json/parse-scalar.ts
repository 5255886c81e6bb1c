/** From a JSON value to the canonical form of a scalar. Each function gives undefined for what its field cannot hold. */

import type { ScalarValue } from "@wiretable/runtime/descriptor";
import type { Field } from "@wiretable/runtime/table";

const NUMBER = /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i;
const NOT_FINITE = /^(NaN|-?Infinity)$/;
const LONE_SURROGATE = /\p{Cs}/u;

/** No integer type has more. */
const MAX_DIGITS = 20;

/** The value of a number in any JSON spelling, such as `1.5e3`, if it is an integer of at most 20 digits. */
export function exactInteger(text: string): bigint | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", exponent = 0] = match;
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first < 0) return 0n;
  const point = whole.length + Number(exponent);
  if (point <= first || point - first > MAX_DIGITS || /[1-9]/.test(digits.slice(point))) return undefined;
  return BigInt(sign + digits.slice(first, point).padEnd(point - first, "0"));
}

export function parseInteger({ coerce }: Field, json: unknown): ScalarValue | undefined {
  if (typeof json === "number") return coerce(json);
  const integer = typeof json === "string" ? exactInteger(json) : json;
  return typeof integer === "bigint" ? coerce(Number(integer)) : undefined;
}

export function parseLong({ coerce }: Field, json: unknown): ScalarValue | undefined {
  if (typeof json === "string") return coerce(json) ?? coerce(exactInteger(json));
  return typeof json === "object" ? undefined : coerce(json);
}

export function parseDouble(json: unknown): number | undefined {
  // A bare number that is not finite was too large for a double.
  if (typeof json === "number") return Number.isFinite(json) ? json : undefined;
  if (typeof json === "bigint") return parseDouble(Number(json));
  if (typeof json !== "string") return undefined;
  if (NOT_FINITE.test(json)) return Number(json);
  return NUMBER.test(json) ? parseDouble(Number(json)) : undefined;
}

export function parseFloat32({ coerce }: Field, json: unknown): number | undefined {
  const value = coerce(parseDouble(json));
  return value === undefined ? undefined : Math.fround(value as number);
}

export function parseString(json: unknown): string | undefined {
  return typeof json === "string" && !LONE_SURROGATE.test(json) ? json : undefined;
}
