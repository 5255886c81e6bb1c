/** The generic tier's builder, which all types share. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { Message } from "../../message/object";
import { emptyValue } from "../../message/property";
import { blankOf, Room } from "../../table/blank";
import { isStringOp } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { type Filler, type FillPlan, fill, planToFill } from "../shared/objects";
import { decline } from "../shared/signals";
import { addUnknown, type Build, countBits, readCanonical, readField, readValue } from "./build";
import { heap } from "./memory";
import { cutString } from "./strings";

type Read = (field: Field, word: number, build: Build) => unknown;

/** V8 inlines only so much into one function, so the commonest kinds have small readers of their own. */
function readerOf({ plainOp }: Field): Read {
  if (plainOp === Op.Int32 || plainOp === Op.ClosedEnum) return (_, word) => heap.i32[word];
  if (isStringOp(plainOp)) {
    return (_, word) => cutString(heap.i32[word], heap.i32[word + 1]);
  }
  return plainOp >= Op.Message ? readValue : plainOp ? readCanonical : readField;
}

class RecordFiller implements Filler {
  constructor(
    readonly field: Field,
    readonly propertyKey: string,
    readonly read: Read,
    readonly isFilled = field.always && !field.prefilled,
  ) {}

  isSet(record: number): unknown {
    return this.isFilled || isMarked(this.field, record);
  }

  valueIn(record: number): unknown {
    return this.read(this.field, record + this.field.slot, buildGeneric);
  }
}

function isMarked(field: Field, record: number): boolean {
  // A list whose values all went to the unknown fields is not set.
  if (field.repeated) return heap.i32[record + field.slot + 1] !== 0;
  const presence = heap.i32[record + field.presence];
  if (field.oneof ? presence === field.mark : presence & field.mark) return true;
  return field.required && decline();
}

/** For a field that is always there, and whose empty slot would not read as its absent value. */
function orAbsent(read: Read): Read {
  return (field, word, build) => (isMarked(field, word - field.slot) ? read(field, word, build) : emptyValue(field));
}

function fillersOf(field: Field): Filler[] {
  const { key, caseKey, always, tracked, repeated, prefilled } = field;
  const value = new RecordFiller(
    field,
    key,
    always && tracked && !repeated && !prefilled ? orAbsent(readerOf(field)) : readerOf(field),
  );
  return caseKey === undefined ? [value] : [value, new RecordFiller(field, caseKey, () => key)];
}

/** How many fields a record sets, of those that it tracks. The case words of the oneofs follow the presence bits. */
function countSet({ fields, shape }: Table, record: number): number {
  const firstCase = record + RecordWord.Presence + ((fields.length + 31) >> 5);
  let count = 0;
  for (let word = record + RecordWord.Presence; word < firstCase + shape.oneofs.length; word++) {
    count += word < firstCase ? countBits(heap.i32[word]) : heap.i32[word] && 1;
  }
  return count;
}

export function buildGeneric(table: Table, record: number): Message {
  const message = new (blankOf(table, table.mostAdded > Room.Fixed ? countSet(table, record) : 0))();
  table.building ??= planToFill([...table.filled, ...table.ifSet].flatMap(fillersOf));
  fill(message, table.building as FillPlan, record);
  if (heap.i32[record + RecordWord.Unknown]) addUnknown(message, record);
  return message;
}
