/** How the object of a message is started, so that V8 gives it fast properties however many it has. */

import { copiers } from "@wiretable/sites";
import { defineOwn, type Message } from "../message/object";
import { isObject, type Property } from "../message/property";

/** A constructor of plain objects. With one of its own, a type gets its own hidden classes. */
export type Blank = new () => Message;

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

/**
 * V8 decides how many properties fit inside an object by counting the stores to `this` in its constructor, and in the
 * functions that the constructor inherits from. Those need never run. So the room comes from a chain of such functions,
 * and the constructor itself is empty, which makes it free to inline. V8 gives back what the first objects leave unused.
 */
function withRoom<F extends object>(heir: F, width: number): F {
  if (width <= 0) return heir;
  function Room(this: Message): void {
    this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = this.x = 0;
  }
  return Object.setPrototypeOf(heir, withRoom(Room, width - 12));
}

let copierCount = 0;

export function createBlank(width: number, template: Message | undefined): Blank {
  // A copy is fast only at a place in the source that meets few templates, so they take turns.
  if (template) return copiers[copierCount++ % copiers.length](template);
  function Blank(): void {}
  Blank.prototype = Object.prototype;
  // V8 adds room for 8 by itself.
  return withRoom(Blank, Math.min(width, MOST_ADDED_IN_TURN) - 8) as unknown as Blank;
}

/**
 * An object with the properties that are always there, kept so that V8 keeps their hidden classes. A store by a computed
 * key follows hidden classes that exist; where it would have to make many, it makes a hash table instead.
 */
export function createPattern(Blank: Blank, always: readonly Property[]): Message {
  const pattern = new Blank();
  for (const { key } of always) defineOwn(pattern, key);
  return pattern;
}
