/** What the readers of JSON and text share: making a message that looks just like a decoded one. */

import type { ScalarValue } from "@wiretable/runtime/descriptor/model";
import { tooLarge } from "@wiretable/runtime/engine/js/decode";
import { type Message, put } from "@wiretable/runtime/message/object";
import { emptyValue, isZero, toTyped } from "@wiretable/runtime/message/shape";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { Fault } from "@wiretable/runtime/wire/reader";
import { under } from "./explain";

/** Turns a canonical value into the form that the options ask for. */
export function present(field: Field, canonical: ScalarValue, offset: number): ScalarValue {
  if (!field.present) return canonical;
  const value = field.present(canonical);
  if (typeof value !== "bigint") return value;
  throw new Fault("unsafe-integer", `${value} is too large for int64: "number"`, offset);
}

/** Enforces `maxDepth` and `maxDecodedBytes` while one message is read. */
export class Limits {
  /** What is left of `maxDecodedBytes`. Only messages are charged: all else is in proportion to its text. */
  constructor(private budget: number) {}

  /** `depth` is how many more levels may open below the message that starts here. */
  enter(table: Table, depth: number, offset: number): void {
    if (depth < 0) throw new Fault("max-depth", "nested deeper than maxDepth", offset);
    this.budget -= table.cost;
    if (this.budget < 0) throw tooLarge(offset);
  }
}

function finished(field: Field, value: unknown): unknown {
  return field.typed && value ? toTyped(field, value as unknown[]) : value;
}

/** `values` has a place for each of `table.fields`. An unset field, or an empty list or map, is null or undefined. */
export function assemble(table: Table, values: readonly unknown[], offset: number): Message {
  const { fields } = table;
  const message = new table.Blank();
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    if (field.always) put(message, field.key, finished(field, values[index]) ?? emptyValue(field));
  }
  if (!table.optional.length) return message;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const value = values[index];
    if (value !== undefined && value !== null) {
      if (!field.always && !(field.implicit && isZero(field, value))) put(message, field.key, finished(field, value));
    } else if (field.required) {
      throw under(`.${field.key}`, new Fault("missing-required", "required field is not set", offset));
    }
  }
  return message;
}

/** Refuses `field` if another member of its oneof has a value. */
export function checkOneof({ fields }: Table, values: readonly unknown[], field: Field, offset: number): void {
  for (let index = 0; index < values.length; index++) {
    const rival = fields[index];
    if ((values[index] ?? null) !== null && rival.oneof === field.oneof && rival !== field) {
      throw new Fault("invalid-value", `oneof "${field.field.oneof?.name}" already holds "${rival.key}"`, offset);
    }
  }
}
