/** The faults for JSON of the wrong type. */

import { show } from "@wiretable/runtime/message/show";
import { classOf } from "@wiretable/runtime/wire/bytes";
import { Fault } from "@wiretable/runtime/wire/reader";

export function mismatch(expected: string, json: unknown): never {
  throw new Fault("invalid-value", `expected ${expected}, got ${typeof json === "bigint" ? json : show(json)}`, 0);
}

export function expectObject(json: unknown): Record<string, unknown> {
  const isObject = typeof json === "object" && json && (json.constructor === Object || classOf(json) === "Object");
  return isObject ? (json as Record<string, unknown>) : mismatch("an object", json);
}
