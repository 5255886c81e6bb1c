/** The js tier's decoder: from the wire to objects in one pass. It also words the errors of the other tiers. */

import { Cost } from "../../abi/cost";
import { Op } from "../../abi/op";
import { ItemTag, MaxSize } from "../../abi/wire";
import { type Message, putEntry } from "../../message/object";
import { audit, isZero, toTyped } from "../../message/shape";
import { subscript } from "../../message/show";
import { unknownFields } from "../../message/unknown";
import { budgetFor } from "../../table/cost";
import { childOf } from "../../table/lower";
import { setField } from "../../table/sites";
import type { Field, Table } from "../../table/table";
import { copyBytes } from "../../wire/bytes";
import { Fault, Reader } from "../../wire/reader";
import { Writer } from "../../wire/writer";
import { emptyMessage, missingValue, reorder } from "./objects";
import { readScalar } from "./scalar";

export function tooLarge(offset: number): Fault {
  return new Fault("max-decoded-bytes", "the message would take more memory than maxDecodedBytes", offset);
}

function get(message: Message, field: Field): unknown {
  return field.always || Object.hasOwn(message, field.key) ? message[field.key] : undefined;
}

/** The array or the map to which the values of a repeated field are added. */
function collection(message: Message, field: Field): unknown {
  let held = get(message, field);
  if (!held || (field.typed && !Array.isArray(held))) {
    held = field.op === Op.Map ? {} : [];
    setField(message, field, held);
  }
  return held;
}

/** For a field that is not a list. */
function store(message: Message, field: Field, value: unknown): void {
  if (field.op === Op.Map) {
    const entry = value as Message;
    putEntry(collection(message, field) as Message, entry.key, entry.value ?? missingValue(childOf(field).fields[1]));
  } else if (!field.always && (field.hidden || (field.implicit && isZero(field, value)))) {
    delete message[field.key];
  } else {
    setField(message, field, value);
  }
}

/** The step of a path from a message to the value of `field` that is being read. */
function stepTo(table: Table, message: Message, field: Field): string {
  if (table.mapEntry) return field.number === 1 ? "" : subscript(`${message.key}`);
  if (!field.repeated || field.op === Op.Map) return `.${field.key}`;
  return `.${field.key}[${(get(message, field) as unknown[] | undefined)?.length ?? 0}]`;
}

function finish(table: Table, message: Message): void {
  for (const field of table.typed) {
    const list = get(message, field);
    if (Array.isArray(list)) setField(message, field, toTyped(field, list));
  }
  const writer = message[unknownFields] as Writer | undefined;
  if (writer) message[unknownFields] = copyBytes(writer.bytes, 0, writer.position);
}

class Decoder extends Reader {
  budget = 0;
  /**
   * A later occurrence may add to a message. So until the end these hold their unknown fields in a `Writer`, and their
   * typed lists in arrays. Undefined while no message has either.
   */
  unfinished: Map<Message, Table> | undefined;

  /** Reads up to `this.end`, or for a group up to `endTag`. Merges into `earlier`, if there is one. */
  message(table: Table, depth: number, endTag: number, earlier?: unknown): Message {
    this.checkDepth(depth);
    const message = (earlier as Message | undefined) ?? emptyMessage(table);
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
        field = table.messageSet && tag === ItemTag.Start ? this.#findItem(table, content, depth) : undefined;
      }

      if (field) {
        let value: unknown;
        try {
          // While the numbers rise, no message can have come before.
          const mayMerge = field.op >= Op.Message && !field.repeated && !(inOrder && field.number > last);
          if (skippedTo || tag === field.tag)
            value = this.#value(field, depth, mayMerge ? get(message, field) : undefined);
          else this.#packed(table, message, field);
        } catch (error) {
          if (error instanceof Fault) error.path = stepTo(table, message, field) + error.path;
          throw error;
        }
        if (value !== undefined) {
          if (field.oneof && last) for (const member of field.oneof) if (member !== field) delete message[member.key];
          if (field.repeated && field.op !== Op.Map) {
            if (field !== listField) list = collection(message, field) as unknown[];
            listField = field;
            (list as unknown[]).push(value);
          } else {
            store(message, field, value);
          }
        } else if (tag === field.tag) {
          // Nested entries are copied again at each level, so the length of the input does not cover them.
          if (field.op === Op.Map) this.charge(this.position - start);
          this.#keep(table, message, 0, start);
        }
        if (!field.always) {
          inOrder &&= field.number >= last;
          last = field.number;
        }
      }
      if (skippedTo) this.position = skippedTo;
      if (!field) this.#keep(table, message, 0, start);
    }

    for (const field of table.required) if (!Object.hasOwn(message, field.key)) audit.needed = true;
    const result = inOrder ? message : reorder(table, message);
    if (table.typed.length || (this.unfinished && message[unknownFields])) {
      this.unfinished ??= new Map();
      this.unfinished.delete(message);
      this.unfinished.set(result, table);
    }
    return result;
  }

  /** One value of `field`, or undefined if it belongs with the unknown fields. */
  #value(field: Field, depth: number, earlier?: unknown): unknown {
    this.charge(field.cost);
    if (field.op < Op.Message) {
      const value = readScalar(this, field);
      if (field.declared && !field.declared.has(value as number)) return undefined;
      return field.present ? field.present(value) : value;
    }
    if (field.op === Op.Group) return this.message(childOf(field), depth - 1, field.tag + 1, earlier);
    const outerEnd = this.end;
    this.end = this.delimited();
    const child = this.message(childOf(field), depth - 1, 0, earlier);
    this.end = outerEnd;
    return field.op === Op.Map && child[unknownFields] ? undefined : child;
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
        list ??= collection(message, field) as unknown[];
        list.push(value);
      }
    }
    this.end = outerEnd;
  }

  /** Reads again an item that `skip` has passed. If it is a known extension, gives that and stands at its length. */
  #findItem(table: Table, content: number, depth: number): Field | undefined {
    let number: number | undefined;
    let payload = 0;
    this.position = content;
    for (let tag = this.tag(); tag !== ItemTag.Start + 1; tag = this.tag()) {
      if (tag === ItemTag.Message) payload ||= this.position;
      if (tag === ItemTag.Number && number === undefined) number = this.varint();
      else this.skip(tag, depth);
    }
    this.position = payload;
    return payload && number ? table.byNumber[number] : undefined;
  }

  /** Adds the input from `start` up to here to the unknown fields, after `tag` unless that is 0. */
  #keep(table: Table, message: Message, tag: number, start: number): void {
    if (!table.keepsUnknown) return;
    if (!message[unknownFields]) {
      this.charge(Cost.UnknownFields);
      this.unfinished ??= new Map();
      message[unknownFields] = new Writer();
    }
    const writer = message[unknownFields] as Writer;
    writer.reserve(MaxSize.Varint32);
    if (tag) writer.varint(tag);
    writer.raw(this.bytes, start, this.position);
  }

  charge(cost: number): void {
    this.budget -= cost;
    if (this.budget < 0) throw tooLarge(this.position);
  }
}

/** Throws a `Fault` on bad input. */
export function decodeInJs(table: Table, bytes: Uint8Array): Message {
  const decoder = new Decoder(bytes);
  decoder.budget = budgetFor(table, bytes);
  decoder.charge(0);
  const message = decoder.message(table, table.settings.maxDepth, 0);
  decoder.unfinished?.forEach(finish);
  return message;
}
