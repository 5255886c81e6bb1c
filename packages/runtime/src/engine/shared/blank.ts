/** How the object of a message is started, so that V8 gives it fast properties however many it has. */

import { copiers } from "@wiretable/accessors";
import { defineOwn, type Message } from "../../message/object";
import { isObject } from "../../message/property";
import { besideTable } from "../../table/beside";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";

/** Makes the object of a message: an empty one, or a copy of a template. With its own, a type gets its own hidden classes. */
export type Blank = new () => Message;

/** A type that is too wide to fill has an object with all the properties that are always there, to be copied whole. */
export const hasTemplate = ({ always }: Table): boolean => always.length > Room.Most;

/** Whether the template has the absent value of a field, which one value can stand for in all messages. */
export function isInTemplate(table: Table, { always, repeated, required, decodedDefault }: Field): boolean {
  return hasTemplate(table) && always && !repeated && !required && !isObject(decodedDefault);
}

/** Unlike assignment or `JSON.parse`, `fromEntries` makes an object with fast properties, which a copy needs to be fast. */
export const templateOf = /* @__PURE__ */ besideTable((table) =>
  Object.fromEntries(
    table.always.map((field) => [field.key, isInTemplate(table, field) ? field.decodedDefault : undefined]),
  ),
);

const rooms: object[] = [];

/**
 * V8 decides how many properties fit inside an object by counting the stores to `this` in its constructor, and in the
 * functions that the constructor inherits from. Those need never run. So the room comes from a chain of such functions,
 * and the constructor itself is empty, which makes it free to inline. V8 gives back what the first objects leave unused.
 */
function roomOf(steps: number): object {
  if (!steps) return Object.getPrototypeOf(roomOf);
  function Link(this: Message): void {
    this.x = this.x = this.x = this.x = 0;
  }
  rooms[steps] ??= Object.setPrototypeOf(Link, roomOf(steps - 1));
  return rooms[steps];
}

let copierCount = 0;

function createBlank(table: Table, added: number): Blank {
  // A copy is fast only at a place in the source that meets few templates, so they take turns.
  if (hasTemplate(table)) return copiers[copierCount++ % copiers.length](templateOf(table));
  return blankWith(table.always, added, Object.prototype);
}

/** For objects that are given the properties `always`, in that order, and then `added` more. */
export function blankWith(always: readonly { key: string }[], added: number, prototype: object): Blank {
  function Empty(): void {}
  Empty.prototype = prototype;
  const room = Math.min(always.length + added, Room.Most + Room.Least);
  const Blank: Blank = Object.setPrototypeOf(Empty, roomOf(Math.ceil(Math.max(room - Room.Least, 0) / Room.Link)));
  // A store by a computed key follows hidden classes that exist; where it would have to make many, V8 makes a hash table
  // instead. So one object is given them all by definition, and is kept so that V8 keeps them.
  const pattern = new Blank();
  for (const { key } of always) defineOwn(pattern, key);
  return Object.assign(Blank, { pattern });
}

/** Those that have been made, by their room. */
const blanksOf = /* @__PURE__ */ besideTable((): Blank[] => []);

/** The room for `added` properties: `Room.Least`, doubled as often as this. */
export function roomFor(added: number): number {
  return added > Room.Least ? 32 - Math.clz32((added - 1) / Room.Least) : 0;
}

/**
 * For a message that will have `added` properties beyond those that are always there. It is made on first use, since
 * most of the types that a message could hold are never met.
 */
export function blankOf(table: Table, added = 0): Blank {
  const blanks = blanksOf(table);
  const isFixed = table.mostAdded <= Room.Fixed;
  const room = isFixed || hasTemplate(table) ? 0 : roomFor(added);
  blanks[room] ??= createBlank(table, isFixed ? table.mostAdded : Room.Least << room);
  return blanks[room];
}
