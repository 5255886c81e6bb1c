/** Keeps the fields that a table does not have, and the values that a closed enum does not declare. */

import { Cost } from "../packages/runtime/src/abi/cost";
import { Status } from "../packages/runtime/src/abi/memory";
import { EntryRecordWord, RecordWord } from "../packages/runtime/src/abi/record";
import { FieldWord, TableWord, Unknown } from "../packages/runtime/src/abi/table";
import { ceiling, extendList, fail } from "./arena";
import { charge, chargeLate } from "./record";
import { FRAME_BYTES, FrameWord, OUTERMOST } from "./stack";
import { copyForward, Word } from "./words";

/** Adds the bytes from `start` to `end` to the unknown fields of the innermost message, if its table keeps them. */
export function keepUnknown(start: usize, end: usize): bool {
  let frame = ceiling;
  let record = <usize>Word.get(frame, FrameWord.Record);
  const isEntry = ruleOf(frame) === Unknown.Entry && Word.get(frame, FrameWord.EndTag) !== OUTERMOST;
  if (isEntry) {
    // The whole entry goes to the message around it, once. The scan goes on through it, since it must be valid.
    start = Word.get(record, EntryRecordWord.Start);
    if (!start) return true;
    end = Word.get(frame, FrameWord.End);
    Word.set(record, EntryRecordWord.Start, 0);
    const field = Word.get(record, EntryRecordWord.Field);
    frame += FRAME_BYTES;
    record = Word.get(frame, FrameWord.Record);
    const map = record + Word.get(field, FieldWord.Slot);
    Word.set(map, 1, Word.get(map, 1) - 1);
    chargeLate(<i64>(end - start) + Cost.UnknownFields);
  }

  const rule = ruleOf(frame);
  if (rule === Unknown.Drop) return true;
  if (rule !== Unknown.Keep) return fail(Status.Declined) !== 0;
  if (!Word.get(record, RecordWord.Unknown)) {
    if (isEntry) chargeLate(Cost.UnknownFields);
    else charge(Cost.UnknownFields);
  }
  const target = extendList(record + RecordWord.Unknown * 4, <u32>(end - start), 0);
  if (target) copyForward(target, start, end - start);
  return target !== 0;
}

function ruleOf(frame: usize): u32 {
  return Word.get(Word.get(frame, FrameWord.Table), TableWord.Unknown);
}
