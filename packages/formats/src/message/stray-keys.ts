/** A comparison passes over what both sides share, and what follows a difference. A stray key there is still an error. */

import { fieldsIn, reject } from "@wiretable/runtime/codec";
import { elementsOf, entriesOf, isMissing } from "@wiretable/runtime/message";
import { childOf, type Field, Op, type Table } from "@wiretable/runtime/table";

/** The message that a value of `field` stands for. */
export function messageIn({ toMessage }: Field, value: unknown): unknown {
  return toMessage ? toMessage(value) : value;
}

/** A scalar has no keys, and in a native form such as JSON any key is data. */
const hasKeys = ({ op, isBare, settings }: Field): boolean =>
  op >= Op.Message && !isBare && settings.unknownKeys === "error";

/** For a single value, an element of a list, or the value of an entry. */
export function checkValueKeys(field: Field, value: unknown, depth: number): void {
  if (hasKeys(field)) checkKeys(childOf(field), messageIn(field, value), depth - 1);
}

/** For what a message has under the key of `field`. */
export function checkFieldKeys(field: Field, value: unknown, depth: number): void {
  if (!hasKeys(field) || isMissing(field, value)) return;
  if (!field.repeated) {
    checkValueKeys(field, value, depth);
  } else if (field.map) {
    const valueField = childOf(field).fields[1];
    if (!hasKeys(valueField)) return;
    for (const [, element] of entriesOf(value) ?? reject()) checkValueKeys(valueField, element, depth - 1);
  } else {
    const elements = elementsOf(value) ?? reject();
    for (let index = 0; index < elements.length; index++) checkValueKeys(field, elements[index], depth);
  }
}

export function checkKeys(table: Table, value: unknown, depth: number): void {
  if (depth < 0) reject();
  const message = fieldsIn(table, value);
  for (const field of table.fields) if (field.op >= Op.Message) checkFieldKeys(field, message[field.key], depth);
}
