/** How the object of a message is started, so that V8 gives it fast properties however many it has. */

import { copiers } from "@wiretable/sites";
import { defineOwn, type Message } from "../message/object";
import { isObject, type Property } from "../message/property";
import type { Blank, Table } from "./table";

/** How many properties an object has room for. */
export const enum Room {
  /** For those that are added. A message that has more gets more, so that a sparse one of a wide type stays small. */
  Least = 8,
  /** A type that can add no more than this gives every message the same room, which is faster than counting. */
  Fixed = 12,
  /** Past this, V8 turns an object that is filled one property at a time into a hash table, at 100 times the cost. */
  Most = 128,
  /** What one link of the chain of rooms stands for. V8 adds `Least` to them all. */
  Link = 4,
}

/** How many properties a message can have beyond those that are always there. A oneof sets one member. */
export function mostAddedTo(properties: readonly Property[]): number {
  const places = properties
    .filter(({ always }) => !always)
    .flatMap((it) => [it.oneof ?? it, it.caseKey ?? it.oneof ?? it]);
  return new Set(places).size;
}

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

function createBlank({ always, template }: Table, added: number): Blank {
  // A copy is fast only at a place in the source that meets few templates, so they take turns.
  if (template) return copiers[copierCount++ % copiers.length](template);
  function Empty(): void {}
  Empty.prototype = Object.prototype;
  const room = Math.min(always.length + added, Room.Most + Room.Least);
  const Blank: Blank = Object.setPrototypeOf(Empty, roomOf(Math.ceil(Math.max(room - Room.Least, 0) / Room.Link)));
  // A store by a computed key follows hidden classes that exist; where it would have to make many, V8 makes a hash table
  // instead. So one object is given them all by definition, and is kept so that V8 keeps them.
  const pattern = new Blank();
  for (const { key } of always) defineOwn(pattern, key);
  return Object.assign(Blank, { pattern });
}

/** The room for `added` properties: `Room.Least`, doubled as often as this. */
export function roomFor(added: number): number {
  return added > Room.Least ? 32 - Math.clz32((added - 1) / Room.Least) : 0;
}

/**
 * For a message that will have `added` properties beyond those that are always there. It is made on first use, since
 * most of the types that a message could hold are never met.
 */
export function blankOf(table: Table, added = 0): Blank {
  const isFixed = table.mostAdded <= Room.Fixed;
  const room = isFixed || table.template ? 0 : roomFor(added);
  table.blanks[room] ??= createBlank(table, isFixed ? table.mostAdded : Room.Least << room);
  return table.blanks[room];
}
