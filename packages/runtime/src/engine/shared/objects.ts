/** Makes the objects that the decoders fill. */

import { fillers } from "@wiretable/accessors";
import { type Message, put } from "../../message/object";
import { emptyValue, isZero } from "../../message/property";
import { besideTable } from "../../table/beside";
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

export type FillPlan = Plan<Filler, (message: Message, source: number) => void>;

const IDLE = { isSet: () => false } as unknown as Filler;

const omitsZero = ({ always, implicit }: Field): boolean => implicit && !always;

/** A step assigns whatever it gets. That will not do for a zero that is left out, or for a name such as `__proto__`. */
export function planToFill(parts: Filler[]): FillPlan {
  return createPlan(
    parts,
    parts.every(({ field, propertyKey }) => !omitsZero(field) && !(propertyKey in Object.prototype)),
  );
}

export function fill(message: Message, plan: FillPlan, source: number): void {
  const { steps } = plan;
  if (steps) {
    for (let index = 0; index < steps.length; index++) steps[index](message, source);
    return;
  }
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
    plan: planToFill(table.always.filter((field) => !isInTemplate(table, field)).map(emptyFiller)),
    lastAdded: 0,
  }),
);

/** A message with no field set. */
export function emptyMessage(table: Table): Message {
  const { plan, lastAdded } = emptyingOf(table);
  const message = new (blankOf(table, lastAdded))();
  fill(message, plan, 0);
  return message;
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
