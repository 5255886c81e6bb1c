/** How the object of a message is started, so that V8 gives it fast properties however many it has. */

import { copiers } from "@wiretable/sites";
import { defineOwn, type Message } from "../message/object";
import { isObject, type Property } from "../message/property";
import type { Blank, Table } from "./table";

/** Past this, V8 turns an object that is filled one property at a time into a hash table, at 100 times the cost. */
export const MOST_ADDED_IN_TURN = 128;

/** Whether one value can stand for the absent field in all messages. */
export function hasConstantEmpty({ repeated, required, empty }: Property): boolean {
  return !repeated && !required && !isObject(empty);
}

/** For a type too wide to fill: an object with each of these properties, to be copied whole. */
export function createTemplate(always: readonly Property[]): Message {
  // Unlike assignment or `JSON.parse`, this makes an object with fast properties, which a copy needs to be fast.
  return Object.fromEntries(
    always.map((property) => [property.key, hasConstantEmpty(property) ? property.empty : undefined]),
  );
}

/** The properties that one link of the chain of rooms stands for. */
const ROOM_STEP = 12;

const rooms: object[] = [];

/**
 * V8 decides how many properties fit inside an object by counting the stores to `this` in its constructor, and in the
 * functions that the constructor inherits from. Those need never run. So the room comes from a chain of such functions,
 * and the constructor itself is empty, which makes it free to inline. V8 gives back what the first objects leave unused.
 */
function roomOf(steps: number): object {
  function Room(this: Message): void {
    this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = 0;
  }
  rooms[steps] ??= steps > 1 ? Object.setPrototypeOf(Room, roomOf(steps - 1)) : Room;
  return rooms[steps];
}

let copierCount = 0;

function createBlank(table: Table): Blank {
  const { fields, always, template } = table;
  // A copy is fast only at a place in the source that meets few templates, so they take turns.
  if (template) return copiers[copierCount++ % copiers.length](template);
  function Empty(): void {}
  Empty.prototype = Object.prototype;
  const Blank: Blank = Object.setPrototypeOf(
    Empty,
    roomOf(Math.ceil(Math.min(fields.length, MOST_ADDED_IN_TURN) / ROOM_STEP)),
  );
  // A store by a computed key follows hidden classes that exist; where it would have to make many, V8 makes a hash table
  // instead. So one object is given them all by definition, and is kept so that V8 keeps them.
  table.pattern = new Blank();
  for (const { key } of always) defineOwn(table.pattern, key);
  return Blank;
}

/** It is made on first use, since most of the types that a message could hold are never met. */
export function blankOf(table: Table): Blank {
  table.Blank ??= createBlank(table);
  return table.Blank;
}
