/** The faults for JSON of the wrong type, and for a value that has no JSON form. */

import { show } from "@wiretable/runtime/message";
import { classOf, Fault } from "@wiretable/runtime/wire";

export function fail(problem: string): never {
  throw new Fault("invalid-value", problem, 0);
}

export function mismatch(expected: string, json: unknown): never {
  fail(`expected ${expected}, got ${typeof json === "bigint" ? json : show(json)}`);
}

export function expectObject(json: unknown): Record<string, unknown> {
  const isObject = typeof json === "object" && json && (json.constructor === Object || classOf(json) === "Object");
  return isObject ? (json as Record<string, unknown>) : mismatch("an object", json);
}
