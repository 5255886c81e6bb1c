/** The parts of errors that several walks share: a wrong value, a step of a path, a sentence. */

import { classOf } from "../wire/bytes";

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (classOf(value) === "Date" && Number.isNaN(Number(value))) return "an invalid Date";
  return Object(value) === value ? withArticle(classOf(value)) : String(value);
}

export function withArticle(noun: string): string {
  return `${/^[aeio]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** The step of a path that names an element of a list or a map. */
export function subscript(key: unknown): string {
  return `[${typeof key === "string" ? JSON.stringify(key) : typeof key === "bigint" ? key : show(key)}]`;
}

export const MISSING_REQUIRED = "required field is not set";

export function unsafeInteger(value: unknown): string {
  return `${value} is too large for int64: "number"`;
}
