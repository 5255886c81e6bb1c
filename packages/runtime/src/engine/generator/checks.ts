/** The source that checks a value that `encode` was given, for the flattener and the one-pass encoder alike. */

import type { Field, Table } from "../../table/table";
import { framingOf } from "../shared/framing";
import { framedFieldSource, framedOpeningSource, framedUnknownSource } from "./frame";
import { allChosen, chosenSource } from "./object";
import { usualSource } from "./steps";

/** Statements that leave the scalar `value` in its canonical form. */
export function checkSource(field: Field): string {
  // Where decoded values are not canonical, `coerce` is called for each, and is worth a constant.
  const source = field.fromCanonical ? `f${field.index}` : `table.fields[${field.index}]`;
  const isDeclared = `typeof value === "number" && (value & 31) === value && (mask${field.index} >> value & 1) === 1`;
  return `if (!(${field.declared ? isDeclared : usualSource(field.op)})) value = ${source}.coerce(value) ?? reject();`;
}

/** Statements that check `message` and `depth`, make the fields readable by key, and declare what `fieldSource` needs. */
export function openingSource(table: Table): string {
  const framing = framingOf(table);
  if (framing) return framedOpeningSource(framing);
  const { shadows, input, fields, admits, checksKeys } = table;
  const isNotPlain = "message.constructor !== Object || Object.getPrototypeOf(message) !== Object.prototype";
  const isIndirect = shadows ? "true" : input ? `(${isNotPlain}) && !table.input.isDirect(message)` : isNotPlain;
  return `if (depth < 0 || message === undefined || message === null) reject();
    if (${isIndirect} || reading.isCareful) message = readable(table, message);
    ${admits ? "else if (!table.admits(message)) reject();" : ""}
    let value${checksKeys ? ", found = 0" : ""}${allChosen(fields)
      .map((name) => `, ${name} = false`)
      .join("")};`;
}

/** Statements that read the property `key` of `message` into `value`, and run `write` if it is set. */
function propertySource({ checksKeys }: Table, key: string, takesNull: boolean, write: string, otherwise = ""): string {
  const set = takesNull ? write : `if (value !== null) { ${write} } ${otherwise}`;
  return `value = message[${key}]; if (value !== undefined) { ${checksKeys ? "found++;" : ""} ${set} } ${otherwise}`;
}

export function fieldSource(table: Table, field: Field, write: string): string {
  const framing = framingOf(table);
  if (framing) return framedFieldSource(framing, field, write);
  const { oneof, index, holdsNull, repeated, required } = field;
  // The rule of message/oneof.ts, with a flag for each oneof in place of its list.
  const choose = oneof ? `if (${chosenSource(field)}) reject(); ${chosenSource(field)} = true;` : "";
  return propertySource(table, `k${index}`, !!holdsNull && !repeated, choose + write, required ? "else reject();" : "");
}

export function unknownSource(table: Table, write: string): string {
  return framingOf(table) ? framedUnknownSource(table, write) : propertySource(table, "unknownFields", false, write);
}

/** The statement that follows the last property. */
export function closingSource({ checksKeys }: Table): string {
  return checksKeys ? "checkKeyCount(message, found);" : "";
}

/** An expression for the message that `value` stands for. */
export function messageSource({ toMessage, index }: Field): string {
  return toMessage ? `f${index}.toMessage(value)` : "value";
}

/**
 * A test that a map is an object whose own keys are its entries. Maps differ in shape, so V8 would fetch each one's
 * prototype by a slow call. A plain object fails the test only by a key "constructor", and is then read as any other is.
 */
export function isObjectSource(map: string): string {
  return `${map}?.constructor === Object`;
}

/** Where a host has no class `Iterator`, one such as `map.entries()` passes that test, and would be an empty map. */
export const REJECT_ITERATOR = "if (keys.length === 0 && map.next !== undefined) reject();";
