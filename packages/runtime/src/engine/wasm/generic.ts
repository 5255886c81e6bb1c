/** The generic tier's builder, which all types share. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { Message } from "../../message/object";
import { emptyValue } from "../../message/property";
import { besideTable } from "../../table/beside";
import { isStringOp } from "../../table/ops";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { blankOf } from "../shared/blank";
import { type Filler, type FillPlan, fill, planToFill } from "../shared/objects";
import { decline } from "../shared/signals";
import { addUnknown, type Build, countBits, readCanonical, readField, readValue } from "./build";
import { layoutOf, type Place } from "./layout";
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
    readonly place: Place,
    readonly propertyKey: string,
    readonly read: Read,
    readonly field = place.field,
    readonly isFilled = field.always && !place.prefilled,
  ) {}

  isSet(record: number): unknown {
    return this.isFilled || isMarked(this.place, record);
  }

  valueIn(record: number): unknown {
    return this.read(this.field, record + this.place.slot, buildGeneric);
  }
}

function isMarked({ field, slot, markWord, mark }: Place, record: number): boolean {
  // A list whose values all went to the unknown fields is not set.
  if (field.repeated) return heap.i32[record + slot + 1] !== 0;
  const marks = heap.i32[record + markWord];
  if (field.oneof ? marks === mark : marks & mark) return true;
  return field.required && decline();
}

/** For a field that is always there, and whose empty slot would not read as its absent value. */
function orAbsent(place: Place, read: Read): Read {
  return (field, word, build) => (isMarked(place, word - place.slot) ? read(field, word, build) : emptyValue(field));
}

function fillersOf(place: Place): Filler[] {
  const { field, tracked, prefilled } = place;
  const { key, caseKey, always, repeated } = field;
  const read = readerOf(field);
  const value = new RecordFiller(
    place,
    key,
    always && tracked && !repeated && !prefilled ? orAbsent(place, read) : read,
  );
  return caseKey === undefined ? [value] : [value, new RecordFiller(place, caseKey, () => key)];
}

const planOf = /* @__PURE__ */ besideTable((table): FillPlan => {
  const { filled, ifSet } = layoutOf(table);
  return planToFill([...filled, ...ifSet].flatMap(fillersOf));
});

/** How many fields a record sets, of those that it tracks. */
function countSet(table: Table, record: number): number {
  const firstCase = record + layoutOf(table).firstCase;
  let count = 0;
  for (let word = record + RecordWord.Presence; word < firstCase + table.shape.oneofs.length; word++) {
    count += word < firstCase ? countBits(heap.i32[word]) : heap.i32[word] && 1;
  }
  return count;
}

export function buildGeneric(table: Table, record: number): Message {
  const message = new (blankOf(table, table.mostAdded > Room.Fixed ? countSet(table, record) : 0))();
  fill(message, planOf(table), record);
  if (heap.i32[record + RecordWord.Unknown]) addUnknown(message, record);
  return message;
}
