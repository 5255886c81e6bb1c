/** The js tier's decoder: from the wire to objects in one pass. It also words the errors of the other tiers. */

import { Cost } from "../../abi/cost";
import { Op } from "../../abi/op";
import { ItemTag, MaxSize } from "../../abi/wire";
import { type Message, put, putEntry } from "../../message/object";
import type { Oneof } from "../../message/oneof";
import { isZero } from "../../message/property";
import { subscript, within } from "../../message/show";
import { asUnknown, unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import { tooLarge } from "../../table/cost";
import { childOf } from "../../table/lower";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { copyBytes } from "../../wire/bytes";
import { Fault, Reader } from "../../wire/reader";
import { Writer } from "../../wire/writer";
import type { Maker } from "../shared/maker";
import type { FindItem } from "./message-set";
import { readScalar } from "./scalar";

function get(message: Message, field: Field): unknown {
  return field.always || Object.hasOwn(message, field.key) ? message[field.key] : undefined;
}

/** The step of a path from a message to the value of `field` that is being read. */
function stepTo(table: Table, message: Message, field: Field): string {
  if (table.isEntry) return field.number === 1 ? "" : subscript(`${message.key}`);
  if (!field.repeated || field.op === Op.Map) return `.${field.key}`;
  return `.${field.key}[${(get(message, field) as unknown[] | undefined)?.length ?? 0}]`;
}

/** Up to this many, it is quicker to ask a message for each field than to list its keys. */
const FEW_FIELDS = 16;

const byKeyOf = /* @__PURE__ */ besideTable(({ optional }) => new Map(optional.map((field) => [field.key, field])));

/** The optional fields that a message has, in order. For a wide type, the time does not grow with those that it lacks. */
function addedTo(table: Table, message: Message): Field[] {
  const byKey = byKeyOf(table);
  const fields = Object.keys(message).map((key) => byKey.get(key));
  return fields.filter((field) => !!field).sort((a, b) => a.number - b.number);
}

/** Deletes the member of the oneof of `field` that is set, unless it is `field`. Returns whether there was one. */
function displace(table: Table, message: Message, field: Field): boolean {
  if (Object.hasOwn(message, field.key)) return false;
  const { keys } = field.oneof as Oneof;
  const rival =
    keys.length <= FEW_FIELDS
      ? keys.find((key) => Object.hasOwn(message, key))
      : addedTo(table, message).find(({ oneof }) => oneof === field.oneof)?.key;
  return rival !== undefined && delete message[rival];
}

/** One decode. It throws a `Fault` on bad input. */
export class Decoder extends Reader {
  /** A `required` field was missing, or an integer did not fit its form. A later value may have mended that. */
  needsAudit = false;
  /** A message whose field has a `fromMessage` has been left as it is, or a typed list as an array. */
  needsConverting = false;
  /** A later occurrence may add to a message, so its unknown fields wait here until the end. */
  #unknown: Map<Message, Writer> | undefined;

  /** `budget` is what is left of `maxDecodedBytes`. */
  constructor(
    bytes: Uint8Array,
    public budget: number,
    private readonly maker: Maker,
    private readonly findItem?: FindItem,
  ) {
    super(bytes);
  }

  decode(table: Table, depth: number): Message {
    this.#charge(table.cost);
    const message = this.#message(table, depth, 0);
    this.#unknown?.forEach(({ bytes, position }, owner) => {
      put(owner, unknownFields, asUnknown(copyBytes(bytes, 0, position)));
    });
    return message;
  }

  /** Reads up to `this.end`, or for a group up to `endTag`. Merges into `earlier`, if there is one. */
  #message(table: Table, depth: number, endTag: number, earlier?: unknown): Message {
    this.checkDepth(depth);
    let added = 0;
    const message = (earlier as Message | undefined) ?? this.maker.empty(table);
    // The number of the last optional property: 0 while there is none, and past all numbers in a merge.
    let last = earlier ? 2 ** 31 : 0;
    let inOrder = true;
    // The elements of a list mostly come together, so the last list is kept at hand.
    let listField: Field | undefined;
    let list: unknown[] | undefined;

    while (endTag || this.position < this.end) {
      const start = this.position;
      const tag = this.tag();
      if (tag === endTag) break;
      let field = table.byNumber[tag >>> 3];
      let skippedTo = 0;
      if (tag !== field?.tag && tag !== field?.packedTag) {
        const content = this.position;
        this.skip(tag, depth);
        skippedTo = this.position;
        field = table.messageSet && tag === ItemTag.Start ? this.findItem?.(this, table, content, depth) : undefined;
      }

      if (field) {
        let value: unknown;
        try {
          // While the numbers of the optional fields rise, this one cannot have come before.
          const isFirst = !field.always && inOrder && field.number > last;
          const mayMerge = field.op >= Op.Message && !field.repeated && !isFirst;
          if (skippedTo || tag === field.tag)
            value = this.#value(field, depth, mayMerge ? get(message, field) : undefined);
          else this.#packed(table, message, field);
        } catch (error) {
          if (error instanceof Fault) error.path = within(field, stepTo(table, message, field), error.path);
          throw error;
        }
        if (value !== undefined) {
          // The copy that `reorder` makes has the case property in its place, and fast properties again.
          if (field.oneof && last && displace(table, message, field)) inOrder = false;
          if (field.repeated && field.op !== Op.Map) {
            if (field !== listField) list = this.#collection(message, field) as unknown[];
            listField = field;
            (list as unknown[]).push(value);
          } else if (field.op === Op.Map) {
            this.#addEntry(message, field, value as Message);
          } else {
            this.#store(message, field, value);
          }
        } else if (tag === field.tag) {
          // Nested entries are copied again at each level, so the length of the input does not cover them.
          if (field.op === Op.Map) this.#charge(this.position - start);
          this.#keep(table, message, 0, start);
        }
        if (!field.always) {
          inOrder &&= field.number >= last;
          if (field.number !== last) added++;
          last = field.number;
        }
      }
      if (skippedTo) this.position = skippedTo;
      if (!field) this.#keep(table, message, 0, start);
    }

    for (const field of table.required) if (get(message, field) === undefined) this.needsAudit = true;
    if (table.mostAdded > Room.Fixed && !this.maker.hadRoom(table, added)) inOrder = false;
    return inOrder ? message : this.#reorder(table, message);
  }

  /** For a single value. */
  #store(message: Message, field: Field, value: unknown): void {
    if (!field.always && (field.hidden || (field.implicit && isZero(field, value)))) {
      delete message[field.key];
      return;
    }
    this.maker.set(message, field, value);
    if (field.caseKey !== undefined) put(message, field.caseKey, field.key);
  }

  /** A copy with the properties in the table's order, whatever their order on the wire. */
  #reorder(table: Table, message: Message): Message {
    const added = addedTo(table, message);
    const copy = this.maker.blank(table, added.length);
    for (const { key, caseKey } of [...table.always, ...added]) {
      put(copy, key, message[key]);
      if (caseKey !== undefined) put(copy, caseKey, key);
    }
    const unknown = this.#unknown?.get(message);
    if (unknown && this.#unknown?.delete(message)) this.#unknown.set(copy, unknown);
    return copy;
  }

  /** One value of `field`, or undefined if it belongs with the unknown fields. */
  #value(field: Field, depth: number, earlier?: unknown): unknown {
    this.#charge(field.cost);
    if (field.op < Op.Message) {
      const value = readScalar(this, field);
      if (field.declared && !field.declared.has(value as number)) return undefined;
      const presented = field.fromCanonical ? field.fromCanonical(value as never) : value;
      if (presented === undefined) this.needsAudit = true;
      return presented ?? value;
    }
    if (field.fromMessage) this.needsConverting = true;
    if (field.op === Op.Group) return this.#message(childOf(field), depth - 1, field.tag + 1, earlier);
    const outerEnd = this.end;
    this.end = this.delimited();
    const child = this.#message(childOf(field), depth - 1, 0, earlier);
    this.end = outerEnd;
    if (field.op !== Op.Map) return child;
    if (this.#unknown?.delete(child)) return undefined;
    // An entry with no value gets an empty message, which must not be too deep to encode.
    if (!childOf(field).fields[1].always) this.checkDepth(depth - 2);
    return child;
  }

  /** The array or the map to which the values of a repeated field are added. */
  #collection(message: Message, field: Field): unknown {
    let held = get(message, field);
    if (!held || (field.typed && !Array.isArray(held))) {
      held = field.op === Op.Map ? {} : [];
      if (field.typed) this.needsConverting = true;
      this.maker.set(message, field, held);
    }
    if (!field.map && !(held as unknown[]).length) this.#charge(Cost.List);
    return held;
  }

  #addEntry(message: Message, field: Field, { key, value }: Message): void {
    if (value === undefined) {
      const valueField = childOf(field).fields[1];
      if (childOf(valueField).required.length) this.needsAudit = true;
      if (valueField.fromMessage) this.needsConverting = true;
      value = this.maker.empty(childOf(valueField));
    }
    putEntry(this.#collection(message, field) as Message, key, value);
  }

  #packed(table: Table, message: Message, field: Field): void {
    const outerEnd = this.end;
    this.end = this.delimited();
    let list: unknown[] | undefined;
    while (this.position < this.end) {
      const start = this.position;
      const value = this.#value(field, 0);
      if (value === undefined) this.#keep(table, message, field.tag, start);
      else {
        list ??= this.#collection(message, field) as unknown[];
        list.push(value);
      }
    }
    this.end = outerEnd;
  }

  /** Adds the input from `start` up to here to the unknown fields, after `tag` unless that is 0. */
  #keep(table: Table, message: Message, tag: number, start: number): void {
    if (!table.keepsUnknown) return;
    this.#unknown ??= new Map();
    let writer = this.#unknown.get(message);
    if (!writer) {
      this.#charge(Cost.UnknownFields);
      writer = new Writer();
      this.#unknown.set(message, writer);
    }
    writer.reserve(MaxSize.Varint32);
    if (tag) writer.varint(tag);
    writer.raw(this.bytes, start, this.position);
  }

  #charge(cost: number): void {
    this.budget -= cost;
    if (this.budget < 0) throw tooLarge(this.position);
  }
}
