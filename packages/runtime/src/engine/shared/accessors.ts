/**
 * Property access for the tiers that cannot generate code.
 *
 * V8 keeps an inline cache for each place in the source. One `message[key]` for all fields would meet every name, and
 * fall back to a slow search. So the build writes out many copies of such lines, and the fields take copies of their own
 * until none is left. The fields that come later share a slow one.
 */

import { type Copy, stores } from "@wiretable/accessors";
import { type Message, put } from "../../message/object";
import type { Field } from "../../table/table";

export function setField(message: Message, field: Field, value: unknown): void {
  field.store ??= field.key in Object.prototype ? put : (stores.pop() ?? put);
  field.store(message, field.key, value);
}

/** How many parts one copy takes. */
const WIDTH = 4;

/** A type takes its copies at this many messages, so that they go to the types that are used most. */
const HOT = 32;

/** The work on each message of one type, with a part for each property. */
export interface Plan<Part, Step> {
  readonly parts: readonly Part[];
  /** Each does several parts, in a copy of its own. V8 takes those parts as constants, and inlines their methods. */
  steps: Step[] | undefined;
  /** How many more messages are done part by part. */
  wait: number;
}

export function createPlan<Part, Step>(parts: Part[], mayStep = true): Plan<Part, Step> {
  return { parts, steps: undefined, wait: mayStep ? HOT : 0 };
}

/** Counts a message that was done part by part. `idle` is a part that does nothing, to fill up the last copy. */
export function warm<Part, Step>(plan: Plan<Part, Step>, copies: Copy<Part, Step>[], idle: Part): void {
  if (!plan.wait || --plan.wait || copies.length * WIDTH < plan.parts.length) return;
  const parts = [...plan.parts];
  const steps: Step[] = [];
  while (parts.length)
    steps.push((copies.pop() as Copy<Part, Step>)(plan, ...parts.splice(0, WIDTH), idle, idle, idle));
  // Assigned only now: a stack overflow in the loop must not leave the plan with some of its steps, which would drop
  // the other fields from every later message.
  plan.steps = steps;
}
