/**
 * How the fields of a value are read, and its stray keys found.
 *
 * The encoders are hopeful: they read a plain object directly, and then compare the number of its keys with that of the
 * fields that they found. That rejects every wrong value, but also a few good ones. So after a rejection the codec
 * encodes again `carefully`, and only a second rejection is an error.
 */

import type { Message } from "../../message/object";
import { strayKeysOf } from "../../message/stray-keys";
import type { Table } from "../../table/table";
import { reject } from "./signals";

export const reading = { isCareful: false };

/** Runs `job` with every message going through `readable`. */
export function carefully<T>(job: () => T): T {
  const { isCareful } = reading;
  reading.isCareful = true;
  try {
    return job();
  } finally {
    reading.isCareful = isCareful;
  }
}

const NOTHING = {};

/** Whether something has been assigned to `Object.prototype`, so that every object seems to have it. */
export function isPolluted(): boolean {
  for (const _ in NOTHING) return true;
  return false;
}

/** An object from which the fields of `value` can be read by key. It rejects what is no message, or has a stray key. */
export function readable(table: Table, value: unknown): Message {
  const { shape } = table;
  const fields = shape.fieldsOf(value) ?? reject();
  if (shape.admits && !shape.admits(value as Message)) reject();
  return table.checksKeys && strayKeysOf(shape, value as Message).length ? reject() : fields;
}

/** Rejects a message that has other keys than the `count` fields, `null` or not, that were found in it. */
export function checkKeyCount(message: Message, count: number): void {
  let keys = 0;
  // biome-ignore lint/suspicious/noPrototypeBuiltins: inside for-in, V8 makes this form free, but not Object.hasOwn
  for (const key in message) keys = Object.prototype.hasOwnProperty.call(message, key) ? keys + 1 : -1;
  if (keys !== count) recount(message, count);
}

/** A key whose value is undefined does not count, nor does a method that an instance inherits. */
function recount(message: Message, count: number): void {
  if (reading.isCareful) return;
  for (const key in message) if (message[key] !== undefined && Object.hasOwn(message, key)) count--;
  if (count || isPolluted()) reject();
}
