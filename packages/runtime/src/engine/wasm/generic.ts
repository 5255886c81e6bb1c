/** The generic tier's builder, which all types share. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { Message } from "../../message/object";
import { audit } from "../../message/shape";
import type { Field, Table } from "../../table/table";
import { type Filler, type FillPlan, fill, planToFill } from "../js/objects";
import { addUnknown, type Build, readCanonical, readField, readValue } from "./build";
import { heap } from "./memory";
import { cutString } from "./strings";

type Read = (field: Field, word: number, build: Build) => unknown;

/** V8 inlines only so much into one function, so the commonest kinds have small readers of their own. */
function readerOf({ plainOp }: Field): Read {
  if (plainOp === Op.Int32 || plainOp === Op.ClosedEnum) return (_, word) => heap.i32[word];
  if (plainOp === Op.StrictString || plainOp === Op.LenientString) {
    return (_, word) => cutString(heap.i32[word], heap.i32[word + 1]);
  }
  return plainOp >= Op.Message ? readValue : plainOp ? readCanonical : readField;
}

class RecordFiller implements Filler {
  constructor(
    readonly field: Field,
    readonly propertyKey: string,
    readonly read: Read,
  ) {}

  isSet(record: number): unknown {
    return this.field.always || isMarked(this.field, record);
  }

  valueIn(record: number): unknown {
    return this.read(this.field, record + this.field.slot, buildGeneric);
  }
}

function isMarked(field: Field, record: number): boolean {
  const presence = heap.i32[record + field.presence];
  if (field.oneof ? presence === field.mark : presence & field.mark) return true;
  if (field.required) audit.needed = true;
  return false;
}

const fillerOf = (field: Field): Filler => new RecordFiller(field, field.key, readerOf(field));

export function buildGeneric(table: Table, record: number): Message {
  const message = new table.Blank();
  table.building ??= planToFill([...table.always, ...table.optional], fillerOf);
  fill(message, table.building as FillPlan, record);
  if (heap.i32[record + RecordWord.Unknown]) addUnknown(message, record);
  return message;
}
