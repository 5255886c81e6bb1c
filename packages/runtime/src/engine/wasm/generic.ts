/** The generic tier's builder, which all types share. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { Message } from "../../message/object";
import { emptyValue } from "../../message/property";
import { besideTable } from "../../table/beside";
import { childOf } from "../../table/lower";
import { isStringOp } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { blankOf } from "../shared/blank";
import { type Filler, type FillPlan, fill, planToFill, startOf } from "../shared/objects";
import { decline } from "../shared/signals";
import { addUnknown, type Build, countBits, readCanonical, readField } from "./build";
import { layoutOf, type Place } from "./layout";
import { heap } from "./memory";
import { cutString } from "./strings";

type Read = (field: Field, word: number, build: Build) => unknown;

/** V8 inlines only so much into one function, so the commonest kinds have small readers of their own. */
function readerOf({ plainOp, repeated, map, typed }: Field): Read {
  if (plainOp >= Op.Message) return (field, word, build) => build(childOf(field), heap.i32[word] >> 2);
  if (plainOp === Op.Double) return (_, word) => heap.f64[word >> 1];
  if (plainOp === Op.Int64) return (_, word) => heap.i64[word >> 1];
  if (plainOp === Op.Bool) return (_, word) => heap.i32[word] !== 0;
  if (repeated && !map && !typed) {
    return (field, word, build) => (heap.i32[word + 1] ? readField(field, word, build) : []);
  }
  if (plainOp === Op.Int32 || plainOp === Op.ClosedEnum) return (_, word) => heap.i32[word];
  if (isStringOp(plainOp)) {
    return (_, word) => cutString(heap.i32[word], heap.i32[word + 1]);
  }
  return plainOp ? readCanonical : readField;
}

function recordFiller(place: Place, propertyKey: string, read: Read, build: Build): Filler {
  const { field, slot } = place;
  return {
    field,
    propertyKey,
    isSet: field.always && !place.prefilled ? () => true : markTest(place),
    valueIn: (record) => read(field, record + slot, build),
  };
}

function markTest({ field, slot, markWord, mark }: Place): (record: number) => unknown {
  // A list whose values all went to the unknown fields is not set.
  if (field.repeated) return (record) => heap.i32[record + slot + 1];
  if (field.oneof) return (record) => heap.i32[record + markWord] === mark;
  if (field.required) return (record) => heap.i32[record + markWord] & mark || decline();
  return (record) => heap.i32[record + markWord] & mark;
}

/** For a field that is always there, and whose empty slot would not read as its absent value. */
function orAbsent(place: Place, read: Read): Read {
  const isMarked = markTest(place);
  return (field, word, build) => (isMarked(word - place.slot) ? read(field, word, build) : emptyValue(field));
}

export function fillersOf(place: Place, build: Build): Filler[] {
  const { field, tracked, prefilled } = place;
  const { key, caseKey, always, repeated } = field;
  const read = readerOf(field);
  const value = recordFiller(
    place,
    key,
    always && tracked && !repeated && !prefilled ? orAbsent(place, read) : read,
    build,
  );
  return caseKey === undefined ? [value] : [value, recordFiller(place, caseKey, () => key, build)];
}

const planOf = /* @__PURE__ */ besideTable((table): FillPlan => {
  const { filled, ifSet } = layoutOf(table);
  return planToFill(
    [...filled, ...ifSet].flatMap((place) => fillersOf(place, buildGeneric)),
    startOf(table, blankOf, (record) => countSet(table, record)),
  );
});

/** How many fields a record sets, of those that it tracks. */
export function countSet(table: Table, record: number): number {
  const firstCase = record + layoutOf(table).firstCase;
  let count = 0;
  for (let word = record + RecordWord.Presence; word < firstCase + table.shape.oneofs.length; word++) {
    count += word < firstCase ? countBits(heap.i32[word]) : heap.i32[word] && 1;
  }
  return count;
}

export function buildGeneric(table: Table, record: number): Message {
  const message = fill(planOf(table), record);
  if (heap.i32[record + RecordWord.Unknown]) addUnknown(message, record);
  return message;
}
