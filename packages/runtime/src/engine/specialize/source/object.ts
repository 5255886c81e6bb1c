/** The source that makes a message out of values that have been read, for every decoder. */

import { Op } from "../../../abi/op";
import type { Field, Table } from "../../../table/table";

function assignSource(key: string, name: string, value: string): string {
  return key in Object.prototype ? `put(message, ${name}, ${value});` : `message[${name}] = ${value};`;
}

/** Statements that give `message` the value of a field, which is in the variable `v0`, `v1`, …. */
export function storeSource({ key, caseKey, index }: Field): string {
  const store = assignSource(key, `k${index}`, `v${index}`);
  return caseKey === undefined ? store : store + assignSource(caseKey, `case${index}`, `k${index}`);
}

/** An expression for the value of a field that is always there, when it is absent. */
export function emptySource({ op, repeated, typed, required, empty, index }: Field): string {
  if (required) return "decline()";
  if (repeated && !typed) return op === Op.Map ? "{}" : "[]";
  return typed || (typeof empty === "object" && empty !== null) ? `emptyValue(f${index})` : `f${index}.empty`;
}

/** Declares `Blank`, the constructor of the type's messages. table/blank.ts says why it stores to `this`. */
export function blankSource({ fields }: Table): string {
  const caseKeys = new Set(fields.flatMap(({ caseKey }) => caseKey ?? []));
  return `function Blank(never) { if (never) { ${"this.x = 0;".repeat(fields.length + caseKeys.size)} } }
    Blank.prototype = Object.prototype;`;
}
