/** The JSON that `pbjs -t json` and `root.toJSON()` write. It comes from outside, so each part is checked as it is read. */

import { SchemaError } from "@wiretable/runtime";
import { Limit } from "@wiretable/runtime/descriptor";
import { classOf } from "@wiretable/runtime/wire";

export type Json = Readonly<Record<string, unknown>>;

/** `place` is the full name of the declaration. */
export function fail(place: string, problem: string): never {
  throw new SchemaError(place ? `${place}: ${problem}` : problem);
}

/** An object that is absent is empty. */
export function objectAt(place: string, key: string, value: unknown): Json {
  if (value === undefined || value === null) return {};
  return classOf(value) === "Object" ? (value as Json) : fail(place, `${key} must be an object, got ${classOf(value)}`);
}

export function listAt(place: string, key: string, value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : fail(place, `${key} must be an array, got ${classOf(value)}`);
}

export function stringAt(place: string, key: string, value: unknown): string {
  return typeof value === "string" ? value : fail(place, `${key} must be a string, got ${classOf(value)}`);
}

/** Signed or not. */
export function integerAt(place: string, key: string, value: unknown): number {
  const fits = Number.isInteger(value) && (value as number) >= ~Limit.Int32 && (value as number) < 2 ** 32;
  return fits ? (value as number) : fail(place, `${key} must be an integer of 32 bits`);
}

/** The declarations under a key such as `fields` or `nested`, by name. */
export function membersOf(place: string, json: Json, key: string): [name: string, member: Json][] {
  return Object.entries(objectAt(place, key, json[key])).map(([name, member]) => [name, objectAt(place, name, member)]);
}
