/** The source that makes a message out of values that have been read, for every decoder. */

import { Op } from "../../abi/op";
import { isObject } from "../../message/property";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { hasTemplate } from "../shared/blank";

/** The variable that says which member of the oneof of `field` is set. */
export const chosenSource = ({ oneof }: Field): string => `chosen${oneof?.index}`;

/** Those of all the oneofs that have a member in `fields`. */
export const allChosen = (fields: readonly Field[]): string[] => [
  ...new Set(fields.filter(({ oneof }) => oneof).map(chosenSource)),
];

/** A test that a decoder has read a value for the field. The variable of a oneof holds the number of its member. */
export function wasReadSource(field: Field): string {
  return field.oneof ? `${chosenSource(field)} === ${field.number}` : `v${field.index} !== undefined`;
}

/** Whether a decoder's variable for the field starts as its absent value, and not as undefined. */
export function startsEmpty({ always, repeated, required, decodedDefault }: Field): boolean {
  // Nor as null, which in a message field would pass for a value that was read.
  return always && !repeated && !required && typeof decodedDefault !== "object";
}

function assignSource(key: string, name: string, value: string): string {
  return key in Object.prototype ? `put(message, ${name}, ${value});` : `message[${name}] = ${value};`;
}

/** Statements that give `message` the value of a field, which is the expression `value`. */
export function storeValueSource({ key, caseKey, index }: Field, value: string): string {
  const store = assignSource(key, `k${index}`, value);
  return caseKey === undefined ? store : store + assignSource(caseKey, `case${index}`, `k${index}`);
}

/** The same, for a value in the variable `v0`, `v1`, …. */
export function storeSource(field: Field): string {
  return storeValueSource(field, `v${field.index}`);
}

/** An expression for a new message. `countSource` returns one for the number of its optional fields that are set. */
export function blankSource(table: Table, countSource: () => string): string {
  if (hasTemplate(table)) return "{ ...template }";
  if (table.mostAdded <= Room.Fixed) return "new Blank()";
  return `(added = ${countSource()}) > ${Room.Least} ? new (blankOf(table, added))() : new Blank()`;
}

/** An expression for the value of a field that is absent. A `required` one has none. */
export function emptySource({ op, repeated, typed, required, decodedDefault, index }: Field): string {
  if (required) return "decline()";
  if (repeated && !typed) return op === Op.Map ? "{}" : "[]";
  if (typed || isObject(decodedDefault)) return `emptyValue(f${index})`;
  // The optimizer can keep a number unboxed only if it sees one.
  return Object.is(decodedDefault, 0) ? "0" : `f${index}.decodedDefault`;
}

/** An expression for the decoded form of a scalar. */
export function presentSource({ fromCanonical, index }: Field, canonical: string): string {
  return fromCanonical ? `f${index}.fromCanonical(${canonical}) ?? decline()` : canonical;
}

/** An expression for the decoded form of a message. A form that holds null can hold any message. */
export function convertedSource({ fromMessage, holdsNull, index }: Field, message: string): string {
  return fromMessage ? `(f${index}.fromMessage(${message}, decline)${holdsNull ? "" : " ?? decline()"})` : message;
}
