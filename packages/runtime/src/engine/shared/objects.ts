/** Makes the objects that the decoders fill. */

import { fillers } from "@wiretable/accessors";
import { type Message, put } from "../../message/object";
import { emptyValue, isZero } from "../../message/property";
import { besideTable } from "../../table/beside";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { createPlan, type Plan, setField, warm } from "./accessors";
import { blankOf, isInTemplate, roomFor } from "./blank";
import type { Maker } from "./maker";

/** Gives one property of a message, from a source such as a record. */
export interface Filler {
  readonly field: Field;
  /** The field's key, or its case key. */
  readonly propertyKey: string;
  isSet(source: number): unknown;
  valueIn(source: number): unknown;
}

/** Makes the object of a message, with no property yet. */
export type Start = (source: number) => Message;

/** The first step is given no message, and starts one. In its own copy, V8 knows the class and makes the object in line. */
export interface FillPlan extends Plan<Filler, (source: number, message?: Message) => Message> {
  readonly start: Start;
}

const IDLE = { isSet: () => false } as unknown as Filler;

const omitsZero = ({ always, implicit }: Field): boolean => implicit && !always;

/** A step assigns whatever it gets. That will not do for a zero that is left out, or for a name such as `__proto__`. */
export function planToFill(parts: Filler[], start: Start): FillPlan {
  const mayStep = parts.every(({ field, propertyKey }) => !omitsZero(field) && !(propertyKey in Object.prototype));
  return Object.assign(createPlan<Filler, never>(parts, mayStep && parts.length > 0), { start });
}

export function fill(plan: FillPlan, source: number): Message {
  const { steps } = plan;
  if (!steps) return fillByParts(plan, source);
  const message = steps[0](source);
  for (let index = 1; index < steps.length; index++) steps[index](source, message);
  return message;
}

function fillByParts(plan: FillPlan, source: number): Message {
  const message = plan.start(source);
  for (const part of plan.parts) {
    const { field, propertyKey } = part;
    if (!part.isSet(source)) continue;
    const value = part.valueIn(source);
    if (omitsZero(field) && isZero(field, value)) continue;
    // A type that may yet get steps takes none of the scarce single stores.
    if (plan.wait || propertyKey !== field.key) put(message, propertyKey, value);
    else setField(message, field, value);
  }
  warm(plan, fillers, IDLE);
  return message;
}

/** `countAdded` is asked only for a type whose messages differ in their room. */
export function startOf(table: Table, blankFor: typeof blankOf, countAdded: (source: number) => number): Start {
  if (table.mostAdded > Room.Fixed) return (source) => new (blankFor(table, countAdded(source)))();
  const Blank = blankFor(table);
  return () => new Blank();
}

function emptyFiller(field: Field): Filler {
  return { field, propertyKey: field.key, isSet: () => true, valueIn: () => emptyValue(field) };
}

interface Emptying {
  readonly plan: FillPlan;
  /** How many properties the last message gained. The next is expected to gain as many. */
  lastAdded: number;
}

const emptyingOf = /* @__PURE__ */ besideTable(
  (table): Emptying => ({
    plan: planToFill(
      table.always.filter((field) => !isInTemplate(table, field)).map(emptyFiller),
      startOf(table, blankOf, (lastAdded) => lastAdded),
    ),
    lastAdded: 0,
  }),
);

/** A message with no field set. */
export function emptyMessage(table: Table): Message {
  const { plan, lastAdded } = emptyingOf(table);
  return fill(plan, lastAdded);
}

/** For the reference, where it reads every message and not only the rare ones. */
export const quickMaker: Maker = {
  empty: emptyMessage,
  blank: (table, added) => new (blankOf(table, added))(),
  set: setField,
  hadRoom(table, added) {
    const emptying = emptyingOf(table);
    const expected = emptying.lastAdded;
    emptying.lastAdded = Math.min(added, table.mostAdded);
    return roomFor(added) <= roomFor(expected);
  },
};
