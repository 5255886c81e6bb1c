/**
 * What many messages take together, by the estimate that `maxDecodedBytes` limits. An engine bounds one message, but a
 * single zero byte of a stream is a whole empty one, however wide its type.
 */

import { type LeanType, stateOf } from "@wiretable/runtime";
import { isStackOverflow } from "@wiretable/runtime/codec";
import { memoize } from "@wiretable/runtime/message";
import { Cost, childOf, type Field, Op, type Table, tableOf, tablesFrom } from "@wiretable/runtime/table";
import { Fault, Reader } from "@wiretable/runtime/wire";

/** A larger batch is no faster. */
const LARGEST_BATCH = 2 ** 25;

/** A low `maxDecodedBytes` is meant for one message. All of a buffer may take this much, which any host can spare. */
const LEAST_TOTAL = 2 ** 24;

/** A field takes a tag and one byte more, unless it is an element of a packed run. */
const SMALLEST_FIELD = 2;

export interface Footprint {
  readonly table: Table;
  /** The most that one byte of a message can add to `table.cost`. */
  readonly perByte: number;
  /** What the messages of one batch may take. */
  readonly batchLimit: number;
  /** What the messages of a whole buffer may take. */
  readonly totalLimit: number;
}

const isList = ({ repeated, map }: Field): boolean => repeated && !map;

const footprints = /* @__PURE__ */ memoize((descriptor, settings): Footprint => {
  const table = tableOf(descriptor, settings);
  let dearest = 0;
  for (const { fields } of tablesFrom(table, Number.POSITIVE_INFINITY)) {
    for (const field of fields) {
      const first = (field.cost + (isList(field) ? Cost.List : 0)) / SMALLEST_FIELD;
      dearest = Math.max(dearest, first, field.packedTag === field.tag ? 0 : field.cost);
    }
  }
  return {
    table,
    perByte: Math.ceil(1 + dearest + Cost.UnknownFields / SMALLEST_FIELD),
    batchLimit: Math.min(settings.maxDecodedBytes, LARGEST_BATCH),
    totalLimit: Math.max(settings.maxDecodedBytes, LEAST_TOTAL),
  };
});

export function footprintOf<T>(type: LeanType<T>): Footprint {
  const settings = stateOf(type).settings;
  return footprints(stateOf(type).descriptor, settings);
}

/** The most that a message of `length` bytes can take. */
export function mostFor({ table, perByte }: Footprint, length: number): number {
  return table.cost + length * perByte;
}

/** Adds up what decoding would, and makes no object. */
class Meter extends Reader {
  total = 0;

  constructor(
    bytes: Uint8Array,
    private readonly perByte: number,
  ) {
    super(bytes);
  }

  /** One message of a stream, whose length may be padded further than that of a field. */
  frame(table: Table): void {
    const length = this.varint() >>> 0;
    if (this.high || length > this.end - this.position) throw new Fault("truncated", "", this.position);
    if (length > table.settings.maxBytes) throw new Fault("max-bytes", "", this.position);
    this.total += table.cost + length;
    this.end = this.position + length;
    this.fields(table, table.settings.maxDepth, 0);
    this.end = this.bytes.length;
  }

  private message(table: Table, depth: number): void {
    const outerEnd = this.end;
    this.end = this.delimited();
    this.fields(table, depth, 0);
    this.end = outerEnd;
  }

  /** Up to `this.end`, or for a group up to `endTag`. */
  private fields(table: Table, depth: number, endTag: number): void {
    this.checkDepth(depth);
    let hasUnknown = false;
    let lists: Set<Field> | undefined;
    while (endTag || this.position < this.end) {
      const start = this.position;
      const tag = this.tag();
      if (tag === endTag) break;
      const field = table.byNumber[tag >>> 3];
      if (field && !field.hidden && (tag === field.tag || tag === field.packedTag)) {
        if (isList(field)) lists = (lists ?? new Set<Field>()).add(field);
        if (!(tag === field.tag ? this.value(field, depth) : this.packed(field))) hasUnknown = true;
      } else {
        this.skip(tag, depth);
        hasUnknown = true;
        // An item of a MessageSet is rare, and is taken at its worst.
        if (table.messageSet) this.total += (this.position - start) * this.perByte;
      }
    }
    if (lists) this.total += lists.size * Cost.List;
    if (hasUnknown && table.keepsUnknown) this.total += Cost.UnknownFields;
  }

  /** Returns false for a value that goes to the unknown fields. */
  private value(field: Field, depth: number): boolean {
    this.total += field.cost;
    if (field.declared) return field.declared.has(this.varint());
    if (field.op === Op.Group) this.fields(childOf(field), depth - 1, field.tag + 1);
    else if (field.op >= Op.Message) this.message(childOf(field), depth - 1);
    else this.skip(field.tag, depth);
    return true;
  }

  private packed(field: Field): boolean {
    const outerEnd = this.end;
    this.end = this.delimited();
    let isKnown = true;
    while (this.position < this.end) if (!this.value(field, 0)) isKnown = false;
    this.end = outerEnd;
    return isKnown;
  }
}

/**
 * Returns where the first message of `bytes` starts that takes their sum past `totalLimit`, or undefined. It reads only
 * until the rest would fit at its worst, which for most buffers is not at all.
 */
export function findExcess(footprint: Footprint, bytes: Uint8Array): { count: number; offset: number } | undefined {
  const { table, perByte, totalLimit } = footprint;
  const worst = Math.max(perByte, table.cost);
  if (bytes.length * worst <= totalLimit) return undefined;
  const meter = new Meter(bytes, perByte);
  try {
    for (let count = 0; meter.total + (bytes.length - meter.position) * worst > totalLimit; count++) {
      const offset = meter.position;
      meter.frame(table);
      if (meter.total > totalLimit) return { count, offset };
    }
  } catch (error) {
    // Decoding stops at the same message, and words the fault or the overflow of the stack.
    if (!(error instanceof Fault) && !isStackOverflow(error)) throw error;
  }
  return undefined;
}
