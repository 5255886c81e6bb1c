/** Scans a packed run into the list of its field. */

import { Address } from "../packages/runtime/src/abi/memory";
import { Op } from "../packages/runtime/src/abi/op";
import { FieldWord } from "../packages/runtime/src/abi/table";
import { MaxSize } from "../packages/runtime/src/abi/wire";
import { extendList } from "./arena";
import { budget, charge, chargeIfNew, Field, isDeclared, Record } from "./record";
import { keepUnknown } from "./unknown";
import { Varint } from "./varint";
import { copyForward, Word } from "./words";

class Run {
  /** A bit for each of the next 16 bytes before `end` that is the last of a varint. */
  @inline static stops(position: usize, end: usize): u32 {
    return ~i8x16.bitmask(v128.load(position)) & ((1 << min(<u32>(end - position), 16)) - 1);
  }

  /** Stores eight varints of up to two bytes, given their 7-bit groups. */
  @inline static storeShort(address: usize, low: v128, high: v128): void {
    v128.store(address, v128.or(low, i16x8.shl(high, 7)));
  }
}

/** The run is not empty. */
export function scanPacked(record: usize, field: usize, start: usize, end: usize): bool {
  const op = Word.get(field, FieldWord.Op);
  const shift = Word.get(field, FieldWord.ElementShift);
  let count: u32 = 0;
  if (op <= <u32>Op.Sint64) {
    if (load<i8>(end - 1) < 0) return false;
    for (let block = start; block < end; block += 16) count += popcnt(Run.stops(block, end));
  } else {
    count = <u32>(end - start) >> shift;
    if (count << shift !== <u32>(end - start)) return false;
  }
  charge(<i64>count * Word.get(field, FieldWord.Cost));
  if (budget < 0) return false;
  const slot = record + Word.get(field, FieldWord.Slot);
  chargeIfNew(slot);
  const target = extendList(slot, count, shift);
  if (!target) return false;
  Record.mark(record, field);
  if (op > <u32>Op.Sint64) {
    copyForward(target, start, end - start);
    return true;
  }
  if (!readVarints(op, target, 1 << shift, start, end)) return false;
  return op !== Op.ClosedEnum || removeUndeclared(field, slot, target, start, end);
}

/**
 * Reads 16 bytes at a time. The ends of the varints come from a mask, not from the varint before, so the processor can
 * work on several at once.
 */
function readVarints(op: u32, target: usize, stride: u32, start: usize, end: usize): bool {
  for (let block = start; block < end; block += 16) {
    let stops = Run.stops(block, end);
    // The byte before the run ends its length, so it is no continuation.
    const before = v128.load(block - 1);
    const bytes = v128.load(block);
    if (!i8x16.bitmask(v128.and(before, bytes)) && block - start < 2) {
      // No varint here has three bytes. Work out the one that would end at each byte, then pick those that do.
      const isSecond = i8x16.lt_s(before, i8x16.splat(0));
      const low = v128.bitselect(v128.and(before, i8x16.splat(0x7f)), bytes, isSecond);
      const high = v128.and(bytes, isSecond);
      Run.storeShort(Address.Scratch, i16x8.extend_low_i8x16_u(low), i16x8.extend_low_i8x16_u(high));
      Run.storeShort(Address.Scratch + 16, i16x8.extend_high_i8x16_u(low), i16x8.extend_high_i8x16_u(high));
      start = block + 32 - clz(stops);
      for (; stops; stops &= stops - 1) {
        store<u64>(target, Field.fromVarint(op, load<u16>(ctz(stops) << 1, Address.Scratch)));
        target += stride;
      }
    }
    for (; stops; stops &= stops - 1) {
      const next = block + ctz(stops) + 1;
      if (next - start > <usize>MaxSize.Varint) return false;
      store<u64>(target, Field.fromVarint(op, Varint.value(start, <u32>(next - start))));
      target += stride;
      start = next;
    }
  }
  return true;
}

/** A number that the closed enum does not declare leaves the list, and becomes an unknown field of its own. */
function removeUndeclared(field: usize, slot: usize, element: usize, start: usize, end: usize): bool {
  const tagEnd: usize = Address.Scratch + 16;
  const tag = Varint.writeBefore(tagEnd, Word.get(field, FieldWord.Tag));
  for (let kept = element; start < end; element += 4) {
    const value = load<u32>(element);
    let next = start;
    while (load<i8>(next++) < 0) {}
    if (isDeclared(field, value)) {
      store<u32>(kept, value);
      kept += 4;
    } else {
      if (!keepUnknown(tag, tagEnd) || !keepUnknown(start, next)) return false;
      Word.set(slot, 1, Word.get(slot, 1) - 1);
    }
    start = next;
  }
  return true;
}
