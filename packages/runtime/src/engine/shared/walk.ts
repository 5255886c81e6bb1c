/**
 * Checks a value against its table and passes what must be written, in wire order, to a sink. The js tier's sink writes
 * bytes; the kernel's writes the tape.
 */

import { visitors } from "@wiretable/accessors";
import { Op } from "../../abi/op";
import { ItemTag } from "../../abi/wire";
import type { ScalarValue } from "../../descriptor/outline";
import { elementsOf, entriesOf, isPlain, type Message } from "../../message/object";
import { type Chosen, choose } from "../../message/oneof";
import { isMissing } from "../../message/property";
import { unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import { childOf } from "../../table/lower";
import type { Field, Table } from "../../table/table";
import { isBytes } from "../../wire/bytes";
import { createPlan, type Plan, warm } from "./accessors";
import { checkKeyCount, readable, reading } from "./reading";
import { reject } from "./signals";

export interface Sink {
  /** One checked value. `Op.Bytes` with tag 0 is written bare. */
  scalar(op: Op, tag: number, value: ScalarValue): void;
  /** A packed run of `count` elements, at least one, still to be checked. */
  packed(field: Field, elements: ArrayLike<unknown>, count: number): void;
  /** Starts a message or a group, and gives the mark to pass to `close`. */
  open(op: Op, tag: number): number;
  /** The fields of a message, between `open` and `close`. `walkMessage` does it for any sink. */
  message(table: Table, value: unknown, depth: number): void;
  close(op: Op, tag: number, mark: number): void;
}

/** The canonical form of a scalar. */
export function canonicalOf(field: Field, value: unknown): ScalarValue {
  return field.coerce(value) ?? reject();
}

/** Whether a canonical value is one that an `implicit` field leaves out. Negative zero is written. */
export function isCanonicalZero(op: Op, value: ScalarValue): boolean {
  if (op === Op.Bytes) return !(value as Uint8Array).length;
  if (op === Op.Float) return Object.is(Math.fround(value as number), 0);
  return op === Op.Double ? Object.is(value, 0) : !value;
}

/** How many properties have been found in the message that is being walked. */
let found = 0;

/** Writes a field that is set. */
export type Walk = (sink: Sink, field: Field, value: unknown, depth: number) => void;

/** Writes one property of a message. */
class Visitor {
  constructor(
    readonly field: Partial<Field>,
    readonly propertyKey: string,
    readonly walk: Walk,
  ) {}

  visit(given: unknown, chosen: Chosen, sink: Sink, depth: number): Chosen {
    const field = this.field as Field;
    if (given === undefined) return field.required ? reject() : chosen;
    found++;
    if (given === null && isMissing(field, given)) return field.required ? reject() : chosen;
    if (field.oneof) chosen = choose(chosen, field, reject);
    this.walk(sink, field, given, depth);
    return chosen;
  }
}

type Step = (message: Message, chosen: Chosen, sink: Sink, depth: number) => Chosen;

const UNKNOWN_FIELDS = /* @__PURE__ */ new Visitor({}, unknownFields, (sink, _, value) => walkUnknown(sink, value));
const IDLE = { propertyKey: unknownFields, visit: (_: unknown, chosen: Chosen) => chosen } as unknown as Visitor;

// The commonest values need no conversion. A constant op lets the optimizer drop the sink's tests.
function walkString(sink: Sink, field: Field, value: unknown, depth: number): void {
  if (typeof value !== "string") walkValue(sink, field, value, depth);
  else if (value || !field.implicit) sink.scalar(Op.StrictString, field.tag, value);
}

function walkLenientString(sink: Sink, field: Field, value: unknown, depth: number): void {
  if (typeof value !== "string") walkValue(sink, field, value, depth);
  else if (value || !field.implicit) sink.scalar(Op.LenientString, field.tag, value);
}

function walkInt32(sink: Sink, field: Field, value: unknown, depth: number): void {
  if (typeof value !== "number" || (value | 0) !== value) walkValue(sink, field, value, depth);
  else if (value || !field.implicit) sink.scalar(Op.Int32, field.tag, value);
}

function walkChild(sink: Sink, field: Field, value: unknown, depth: number): void {
  const mark = sink.open(Op.Message, field.tag);
  sink.message(childOf(field), value, depth - 1);
  sink.close(Op.Message, field.tag, mark);
}

/** For a single value, or one element of a list. */
function valueWalkerOf({ op, toMessage, isItem }: Field): Walk {
  if (op === Op.StrictString || op === Op.ReplacingString) return walkString;
  if (op === Op.LenientString) return walkLenientString;
  if (op === Op.Int32) return walkInt32;
  return op === Op.Message && !toMessage && !isItem ? walkChild : walkValue;
}

export function walkerOf(field: Field): Walk {
  const walk = field.fromCanonical ? walkValue : valueWalkerOf(field);
  if (!field.repeated) return walk;
  if (field.map) return walkField;
  return (sink, _, list, depth) => {
    if (!Array.isArray(list) || (field.packed && list.length)) walkField(sink, field, list, depth);
    else for (let index = 0, count = list.length; index < count; index++) walk(sink, field, list[index], depth);
  };
}

const visitorOf = (field: Field): Visitor => new Visitor(field, field.key, walkerOf(field));

const planOf = /* @__PURE__ */ besideTable(
  ({ fields }): Plan<Visitor, Step> => createPlan([...fields.map(visitorOf), UNKNOWN_FIELDS]),
);

/** `depth` is how many more levels may open below this message. */
export function walkMessage(sink: Sink, table: Table, value: unknown, depth: number): void {
  if (depth < 0) reject();
  const isDirect = isPlain(value) && !table.shadows && !table.input && !table.admits && !reading.isCareful;
  const message = isDirect ? value : readable(table, value);
  const plan = planOf(table);
  const { steps } = plan;
  let chosen: Chosen;
  const foundOutside = found;
  found = 0;
  try {
    if (steps) {
      for (let index = 0; index < steps.length; index++) chosen = steps[index](message, chosen, sink, depth);
    } else {
      for (const part of plan.parts) chosen = part.visit(message[part.propertyKey], chosen, sink, depth);
      warm(plan, visitors, IDLE);
    }
    if (isDirect && table.checksKeys) checkKeyCount(message, found);
  } finally {
    // A getter of the message outside may have started this walk, and may catch its error.
    found = foundOutside;
  }
}

export function walkUnknown(sink: Sink, unknown: unknown): void {
  sink.scalar(Op.Bytes, 0, isBytes(unknown) ? unknown : reject());
}

/** A field that is neither null nor undefined. */
export function walkField(sink: Sink, field: Field, value: unknown, depth: number): void {
  if (!field.repeated) {
    walkValue(sink, field, value, depth);
  } else if (field.op === Op.Map) {
    if (field.arrange) value = field.arrange(value);
    // `Object.entries` is several times slower than reading each key.
    if (isPlain(value)) for (const key of Object.keys(value)) walkEntry(sink, field, key, value[key], depth - 1);
    else for (const [key, element] of entriesOf(value) ?? reject()) walkEntry(sink, field, key, element, depth - 1);
  } else {
    const elements = elementsOf(value) ?? reject();
    const count = elements.length;
    if (!field.packed) for (let index = 0; index < count; index++) walkValue(sink, field, elements[index], depth);
    else if (count) sink.packed(field, elements, count);
  }
}

function walkEntry(sink: Sink, field: Field, key: unknown, value: unknown, depth: number): void {
  if (depth < 0) reject();
  const { fields } = childOf(field);
  const mark = sink.open(Op.Map, field.tag);
  walkValue(sink, fields[0], key, depth);
  walkValue(sink, fields[1], value, depth);
  sink.close(Op.Map, field.tag, mark);
}

function walkValue(sink: Sink, field: Field, value: unknown, depth: number): void {
  const { op } = field;
  if (op < Op.Message) {
    const canonical = canonicalOf(field, value);
    if (!field.implicit || !isCanonicalZero(op, canonical)) sink.scalar(op, field.tag, canonical);
    return;
  }
  const tag = field.isItem ? ItemTag.Message : field.tag;
  const itemMark = field.isItem ? sink.open(Op.Group, ItemTag.Start) : 0;
  if (field.isItem) sink.scalar(Op.Uint32, ItemTag.Number, field.number);
  const mark = sink.open(op, tag);
  sink.message(childOf(field), field.toMessage ? field.toMessage(value) : value, depth - 1);
  sink.close(op, tag, mark);
  if (field.isItem) sink.close(Op.Group, ItemTag.Start, itemMark);
}
