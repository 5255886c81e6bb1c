/** The faults for JSON of the wrong type. */

import { classOf, Fault, show } from "@wiretable/runtime";

export function mismatch(expected: string, json: unknown): never {
  throw new Fault("invalid-value", `expected ${expected}, got ${typeof json === "bigint" ? json : show(json)}`, 0);
}

export function expectObject(json: unknown): Record<string, unknown> {
  const isObject = typeof json === "object" && json && (json.constructor === Object || classOf(json) === "Object");
  return isObject ? (json as Record<string, unknown>) : mismatch("an object", json);
}
