/** What the readers of JSON and text share: making a message that looks just like a decoded one. */

import { blankOf } from "@wiretable/runtime/codec";
import type { ScalarValue } from "@wiretable/runtime/descriptor";
import {
  type Chosen,
  choose,
  emptyValue,
  isMissing,
  isZero,
  type Message,
  MISSING_REQUIRED,
  put,
  toTyped,
  unsafeInteger,
} from "@wiretable/runtime/message";
import { type Field, Room, type Table, tooLarge } from "@wiretable/runtime/table";
import { Fault, renewEmptyBytes } from "@wiretable/runtime/wire";
import { under } from "./explain";

/** Turns a canonical value into the form that the options ask for. */
export function present(field: Field, canonical: ScalarValue, offset: number): unknown {
  const value = field.fromCanonical ? field.fromCanonical(canonical as never) : canonical;
  if (value === undefined) throw new Fault("unsafe-integer", unsafeInteger(canonical), offset);
  return value;
}

/** Turns a message that has been read into the form in which `field` holds it. */
export function hold(field: Field, message: Message, offset: number): unknown {
  const value = field.fromMessage ? field.fromMessage(message) : message;
  if (value === undefined) throw new Fault("invalid-value", `expected ${field.expected}`, offset);
  return value;
}

/** Enforces `maxDepth` and `maxDecodedBytes` while one message is read. */
export class Limits {
  /** `budget` is what is left of `maxDecodedBytes`. */
  constructor(private budget: number) {
    renewEmptyBytes();
  }

  /** `depth` is how many more levels may open below the message that starts here. */
  enter(depth: number, offset: number): void {
    if (depth < 0) throw new Fault("max-depth", "nested deeper than maxDepth", offset);
  }

  /** As in `decode`, each value costs what its field says. A message that no field holds costs what its table says. */
  charge(cost: number, offset: number): void {
    this.budget -= cost;
    if (this.budget < 0) throw tooLarge(offset);
  }
}

function finished(field: Field, value: unknown): unknown {
  return field.typed && value ? toTyped(field, value as unknown[]) : value;
}

/** How many properties the message will have beyond those that are always there. */
function countAdded({ optional }: Table, values: readonly unknown[]): number {
  let count = 0;
  for (const field of optional) if (!isMissing(field, values[field.index])) count++;
  return count;
}

/** `values` has a place for each of `table.fields`. An unset field, or an empty list or map, is one that `isMissing`. */
export function assemble(table: Table, values: readonly unknown[], offset: number): Message {
  const { fields } = table;
  const message = new (blankOf(table, table.mostAdded > Room.Fixed ? countAdded(table, values) : 0))();
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    if (field.always) put(message, field.key, finished(field, values[index]) ?? emptyValue(field));
  }
  if (!table.optional.length) return message;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const value = values[index];
    if (!isMissing(field, value)) {
      if (!field.always && !(field.implicit && isZero(field, value))) put(message, field.key, finished(field, value));
    } else if (field.required) {
      throw under(`.${field.key}`, new Fault("missing-required", MISSING_REQUIRED, offset));
    }
  }
  return message;
}

/** `choose`, for a member of a oneof that the text names at `offset`. */
export function chooseAt(chosen: Chosen, field: Field, offset: number): Chosen {
  return choose(chosen, field, (problem) => {
    throw new Fault("invalid-value", problem, offset);
  });
}
