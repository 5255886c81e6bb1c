import { type Message, put } from "../../message/object";
import { emptyValue } from "../../message/property";
import type { Field, Table } from "../../table/table";

/** How the reference makes and fills objects. Any gives the same messages; objects.ts has a quicker and larger one. */
export interface Maker {
  /** A message with no field set. */
  empty(table: Table): Message;
  /** An object with no property, for a message with `added` beyond those that are always there. */
  blank(table: Table, added: number): Message;
  set(message: Message, field: Field, value: unknown): void;
  /** Is told how many properties a message of a wide type has gained. If it was made too small, it is then copied. */
  hadRoom(table: Table, added: number): boolean;
}

/** For a generated module, whose own code reads all but rare input. */
export const simpleMaker: Maker = {
  empty: ({ always }) => Object.fromEntries(always.map((field) => [field.key, emptyValue(field)])),
  blank: () => ({}),
  set: (message, { key }, value) => put(message, key, value),
  hadRoom: () => true,
};
