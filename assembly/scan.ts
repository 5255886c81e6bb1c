/** Validates an encoded message and writes it as records: the start, the end, and the fields that the hot loop leaves. */

import { Padding, Status } from "../packages/runtime/src/abi/memory";
import { Op } from "../packages/runtime/src/abi/op";
import { FieldWord, TableWord, Unknown } from "../packages/runtime/src/abi/table";
import { MaxSize, WireType } from "../packages/runtime/src/abi/wire";
import { Arena, extendList, fail, failure, resetArena } from "./arena";
import { resetInput, Stop, scanFields, stop, stopField, stopSlot, stopStart, stopTag } from "./fields";
import { scanPacked } from "./packed";
import { gather, resetPages } from "./pages";
import { budget, charge, Field, isDeclared, lateCost, put, Record, resetBudget } from "./record";
import { FrameWord, OUTERMOST, pop, push, resetStack, Stack } from "./stack";
import { keepUnknown } from "./unknown";
import { Fixed, Varint } from "./varint";
import { Word } from "./words";

/**
 * Scans the input from `start` to `end`, which is followed by padding. The arena reaches from there to `limit`.
 * Gives the address of the record, or a `Status`.
 */
export function scan(
  table: usize,
  start: usize,
  end: usize,
  limit: usize,
  maxDepth: i32,
  allowance: f64,
  shareStrings: bool,
): usize {
  resetInput(start);
  resetArena(end + Padding.Bytes, limit);
  resetStack(maxDepth);
  resetPages(shareStrings);
  resetBudget(<i64>allowance);
  const size = Word.get(table, TableWord.RecordSize);
  const record = Arena.take(size);
  if (!inline.always(push(table, record, end, OUTERMOST))) return failure;
  Record.clear(record, size);

  let position = start;
  while (true) {
    position = scanFields(position);
    if (!position) return failure;
    if (stop === Stop.End) break;
    position = finishField(position);
    if (!position) return failure;
  }
  if (Stack.get(FrameWord.EndTag) !== OUTERMOST) return <usize>Status.Refused;
  return budget >= lateCost ? record : <usize>Status.Declined;
}

/** Does what the hot loop stopped for, and gives the position from which it goes on. */
function finishField(position: usize): usize {
  if (stop === Stop.Tag) return scanOther(stopTag, stopField, position);
  if (stop === Stop.FullList) {
    // Only the room is made here, and the loop reads the field again.
    const slot = Stack.get(FrameWord.Record) + Word.get(stopField, FieldWord.Slot);
    if (!extendList(slot, 1, Word.get(stopField, FieldWord.ElementShift))) return 0;
    Word.set(slot, 1, Word.get(slot, 1) - 1);
    return stopStart;
  }
  const length = load<u32>(stopSlot);
  const strict = Word.get(stopField, FieldWord.Op) === Op.StrictString;
  return gather(stopSlot, position - length, length, strict) ? position : 0;
}

/** Reads the value at `content`, for `Stop.Tag`. */
function scanOther(tag: u32, field: usize, content: usize): usize {
  const wireType = tag & 7;
  const table = Stack.get(FrameWord.Table);
  const record = Stack.get(FrameWord.Record);
  const end = Stack.get(FrameWord.End);
  let next = content;
  if (tag < 8 || content > end) return 0;
  if (wireType === WireType.StartGroup) {
    // An unknown group that is dropped is scanned with the null table.
    if (Word.get(table, TableWord.Unknown) !== Unknown.Drop) return fail(Status.Declined);
    return push(0, 0, end, tag + 1) ? next : 0;
  }
  if (wireType === WireType.EndGroup) {
    if (tag !== Stack.get(FrameWord.EndTag)) return 0;
    pop();
    return next;
  }
  while (true) {
    if (Fixed.is(tag)) {
      next += Fixed.size(tag);
    } else {
      if ((tag & 7) > <u32>WireType.Delimited) return 0;
      // Most lengths are one byte, and then the next field need not wait for the arithmetic.
      let value = <u64>load<u8>(content);
      let size: u32 = 1;
      if (value >= 0x80) {
        size = Varint.size(content);
        value = Varint.value(content, size);
      }
      next += size;
      if (next > end) return 0;
      if (tag & 7) {
        if (size > <u32>MaxSize.Varint32 || value > <u64>(end - next)) return 0;
        content = next;
        next += <usize>value;
        if (tag === Word.get(field, FieldWord.PackedTag))
          return !value || scanPacked(record, field, content, next) ? next : 0;
      } else if (tag === Word.get(field, FieldWord.Tag)) {
        charge(Word.get(field, FieldWord.Cost));
        if (isDeclared(field, <u32>value)) return put(record, field, value) ? next : 0;
      }
    }
    // Under `pick` most fields are unknown, so a run of them is passed here, and kept in one piece.
    tag = load<u8>(next);
    if (next >= end || !isShortValueTag(tag)) break;
    field = Field.at(table, tag >> 3);
    if (Word.get(field, FieldWord.Tag)) break;
    content = ++next;
  }
  return next <= end && keepUnknown(stopStart, next) ? next : 0;
}

/** Whether a byte is a whole tag, and not one of a group. */
function isShortValueTag(byte: u32): bool {
  const wireType = byte & 7;
  return byte >= 8 && byte < 0x80 && wireType !== WireType.StartGroup && wireType !== WireType.EndGroup;
}
