/**
 * The scan's hot loop. It makes no call, so that its variables stay in registers: at a field that needs one it stops,
 * and scan.ts does that part. V8 keeps every test of a helper's result, so the steps that can fail are written in line.
 */

import { Cost } from "../packages/runtime/src/abi/cost";
import { Padding, Status } from "../packages/runtime/src/abi/memory";
import { Op } from "../packages/runtime/src/abi/op";
import { EntryRecordWord } from "../packages/runtime/src/abi/record";
import { FieldWord, TableWord, Unknown } from "../packages/runtime/src/abi/table";
import { WireType } from "../packages/runtime/src/abi/wire";
import { Arena, ceiling, fail, LIST_HEADER_BYTES, List } from "./arena";
import { Text } from "./pages";
import { budget, charge, chargeLate, Field, Record } from "./record";
import { FRAME_BYTES, FrameWord, lowestFrame, Stack } from "./stack";
import { Fixed, Varint } from "./varint";
import { Word } from "./words";

export const enum Stop {
  /** At the end of the outermost message, or of the one around a group. */
  End,
  /** After a tag that is unknown, starts a packed run or ends a group, or whose value a closed enum may not declare. */
  Tag,
  /** After the tag of an element for which the list has no room. */
  FullList,
  /** After a string that is not ASCII or does not fit the page. Its slot holds its length. */
  String,
}

/** Why the loop stopped, and the field that it was at. */
export let stop: Stop = Stop.End;
export let stopStart: usize = 0;
export let stopTag: u32 = 0;
export let stopField: usize = 0;
export let stopSlot: usize = 0;

/** Where the last `Status.TooLarge` showed, as an offset in the input. */
export let tooLargeAt: u32 = 0;

/** The room that a list starts with. */
const FIRST_LIST_BYTES: u32 = 32;

let inputStart: usize = 0;

export function resetInput(start: usize): void {
  inputStart = start;
}

/**
 * Reads fields from `position`, into and out of nested messages. Gives the position at which it stopped, or 0 on failure.
 *
 * A scalar is read and stored before its position is tested. One that runs past `end` fails the test at the top of the
 * loop, so what was read from beyond never reaches the caller.
 */
export function scanFields(position: usize): usize {
  let table = <usize>Stack.get(FrameWord.Table);
  let record = <usize>Stack.get(FrameWord.Record);
  let end = <usize>Stack.get(FrameWord.End);
  let field: usize;

  while (true) {
    if (position >= end) {
      if (position > end) return 0;
      const frame = ceiling;
      if (Word.get(frame, FrameWord.EndTag)) {
        stop = Stop.End;
        return position;
      }
      Arena.setCeiling(frame + FRAME_BYTES);
      table = Word.get(frame, FrameWord.Size + FrameWord.Table);
      record = Word.get(frame, FrameWord.Size + FrameWord.Record);
      end = Word.get(frame, FrameWord.Size + FrameWord.End);
      continue;
    }

    stopStart = position;
    let tag = <u32>load<u8>(position++);
    if (tag < 0x80) {
      field = Field.at(table, tag >> 3);
    } else {
      // Each byte takes back the continuation bit of the one before. A bit past the 32nd is an error.
      for (let shift: u32 = 7; ; shift += 7) {
        const byte = <u32>load<u8>(position++);
        tag += (byte - 1) << shift;
        if ((byte << shift) >> shift !== byte) return 0;
        if (byte < 0x80) break;
      }
      field = Field.find(table, tag >> 3);
    }

    const first = <u32>load<u8>(position);
    if (tag !== Word.get(field, FieldWord.Tag)) {
      // Under `pick` most fields are dropped, so the short ones are passed here.
      if (Word.get(table, TableWord.Unknown) === Unknown.Drop) {
        if (tag >= 8 && tag !== Word.get(field, FieldWord.PackedTag)) {
          const wireType = tag & 7;
          if (wireType === WireType.Delimited) {
            if (first < 0x80) {
              position += first + 1;
              continue;
            }
          } else if (wireType === WireType.Varint) {
            position += Varint.size(position);
            continue;
          } else if (Fixed.is(tag)) {
            position += Fixed.size(tag);
            continue;
          }
        }
      }
      stop = Stop.Tag;
      stopTag = tag;
      break;
    }

    // Tag 0 matches the null field, which reads as a closed enum with no values.
    const op = Word.get(field, FieldWord.Op);
    if (op <= <u32>Op.ClosedEnum) {
      if (!Field.isLowDeclared(field, first)) {
        stop = Stop.Tag;
        stopTag = tag;
        break;
      }
    }

    // Find the place for the value. A list is padded, so a 4-byte element too may be stored as 8.
    let slot = record + Word.get(field, FieldWord.Slot);
    let isNew: u32 = 0;
    if (Word.get(field, FieldWord.PresenceSet)) {
      isNew = Record.mark(record, field);
      const shift = Word.get(field, FieldWord.ElementShift);
      if (shift) {
        const count = Word.get(slot, 1);
        let elements = <usize>Word.get(slot, 0);
        if (!elements) {
          elements = Arena.take(LIST_HEADER_BYTES + FIRST_LIST_BYTES + Padding.Bytes) + LIST_HEADER_BYTES;
          if (Arena.isOverdrawn()) return fail(Status.Unable);
          List.setCapacity(elements, FIRST_LIST_BYTES >> shift);
          Word.set(slot, 0, elements);
          if (op !== Op.Map) chargeLate(Cost.List);
        } else if (count === List.capacity(elements)) {
          stop = Stop.FullList;
          break;
        }
        Word.set(slot, 1, count + 1);
        slot = elements + (count << shift);
        isNew = shift;
      }
    }
    charge(Word.get(field, FieldWord.Cost));

    if (op <= <u32>Op.Sint64) {
      let value = <u64>first;
      if (first < 0x80) {
        position++;
      } else {
        const size = Varint.size(position);
        value = Varint.value(position, size);
        position += size;
      }
      store<u64>(slot, Field.fromVarint(op, value));
      continue;
    }
    if (op <= <u32>Op.Float) {
      store<u64>(slot, load<u64>(position));
      position += Fixed.size(tag);
      continue;
    }

    if (op === Op.Group) {
      tag++;
    } else {
      let length = first;
      position++;
      if (length >= 0x80) {
        for (let shift: u32 = 7; ; shift += 7) {
          const byte = <u32>load<u8>(position++);
          length += (byte - 1) << shift;
          if ((byte << shift) >> shift !== byte) return 0;
          if (byte < 0x80) break;
        }
      }
      if (<u64>position + length > <u64>end) return 0;
      if (op < <u32>Op.Bytes) {
        const source = position;
        position += length;
        store<u64>(slot, length);
        if (!length) continue;
        if (length <= Text.room()) {
          if (Text.copy(source, length) >= length) {
            Text.claim(slot, length);
            continue;
          }
        }
        stop = Stop.String;
        stopSlot = slot;
        break;
      }
      if (op === Op.Bytes) {
        Word.set(slot, 0, position - inputStart);
        Word.set(slot, 1, length);
        position += length;
        continue;
      }
      end = position + length;
      tag = 0;
    }

    // Open a message, which `tag` now ends. A field that has one already merges into it.
    if (budget < 0) return refuseAsTooLarge(position, end);
    const frame = ceiling - FRAME_BYTES;
    if (frame < lowestFrame) return 0;
    Arena.setCeiling(frame);
    table = Word.get(field, FieldWord.Target);
    const size = isNew ? Word.get(table, TableWord.RecordSize) : 0;
    record = Arena.take(size);
    if (Arena.isOverdrawn()) return fail(Status.Unable);
    if (size) {
      Record.clear(record, size);
      store<u64>(slot, record);
      if (op === Op.Map) {
        // Whether an entry is too deep may depend on a value that it lacks.
        if (frame - FRAME_BYTES < lowestFrame) return fail(Status.Declined);
        Word.set(record, EntryRecordWord.Start, stopStart);
        Word.set(record, EntryRecordWord.Field, field);
      }
    } else {
      record = load<u32>(slot);
    }
    Stack.fill(frame, table, record, end, tag);
  }
  stopField = field;
  return position;
}

/** All that came before is well formed, so the js engine too would have stopped for the budget by here. */
function refuseAsTooLarge(position: usize, end: usize): usize {
  tooLargeAt = <u32>(position - inputStart);
  return position > end ? 0 : fail(Status.TooLarge);
}
