/** Finds fields in a table, and puts their values in a record. */

import { Cost } from "../packages/runtime/src/abi/cost";
import { Op } from "../packages/runtime/src/abi/op";
import { EnumWord, FieldWord, TableWord } from "../packages/runtime/src/abi/table";
import { extendList } from "./arena";
import { search, Word } from "./words";

/** What `maxDecodedBytes` still allows. The js engine charges the same amounts in the same order. */
export let budget: i64 = 0;

export function charge(cost: i64): void {
  budget -= cost;
}

/**
 * At least what the js engine charges at another place than the kernel meets it. It counts only at the end of the scan, so the
 * kernel never stops for the budget where the js engine would first find bad input.
 */
export let lateCost: i64 = 0;

export function chargeLate(cost: i64): void {
  lateCost += cost;
}

/** For the slot of a list. The js engine charges nothing if all its values turn out to be undeclared. */
export function chargeIfNew(slot: usize): void {
  if (!Word.get(slot, 0)) chargeLate(Cost.List);
}

export function resetBudget(amount: i64): void {
  budget = amount;
  lateCost = 0;
}

export function isDeclared(field: usize, value: u32): bool {
  const values = Word.get(field, FieldWord.Target);
  return search(values + EnumWord.Size * 4, Word.get(values, EnumWord.Count), value) >= 0;
}

/** A field that the table does not have is null, which reads as one whose tags and op are 0. */
export class Field {
  /** For a number that the index holds. */
  @inline static at(table: usize, number: u32): usize {
    return load<u32>(table + (number << 2), TableWord.Size * 4);
  }

  @inline static find(table: usize, number: u32): usize {
    const denseCount = Word.get(table, TableWord.DenseCount);
    if (number < denseCount) return Field.at(table, number);
    const count = Word.get(table, TableWord.FieldCount);
    const numbers = table + ((TableWord.Size + denseCount) << 2);
    const index = inline.always(search(numbers, count, number));
    return index < 0 ? 0 : numbers + ((count + index * FieldWord.Size) << 2);
  }

  /** Whether a varint that starts with the byte `value` is below 32, and declared by a closed enum. */
  @inline static isLowDeclared(field: usize, value: u32): bool {
    return ((Word.get(Word.get(field, FieldWord.Target), EnumWord.LowMask) >> value) & u32(value < 32)) !== 0;
  }

  /** From the varint on the wire to what the slot holds. */
  @inline static fromVarint(op: u32, varint: u64): u64 {
    if (op - Op.Int32 <= <u32>(Op.Uint64 - Op.Int32)) return varint;
    if (op === Op.Bool) return u64(varint !== 0);
    if (op === Op.ClosedEnum) return varint;
    if (op === Op.Sint32) varint = <u32>varint;
    return (varint >> 1) ^ (0 - (varint & 1));
  }
}

export class Record {
  /** `size` is a multiple of 32, and not 0. */
  @inline static clear(record: usize, size: u32): void {
    do {
      size -= 32;
      v128.store(record + size, i32x4.splat(0));
      v128.store(record + size, i32x4.splat(0), 16);
    } while (size);
  }

  /** Marks the field as set. Gives 0 if it was set already. */
  @inline static mark(record: usize, field: usize): u32 {
    const presence = record + Word.get(field, FieldWord.Presence);
    const before = load<u32>(presence);
    const after = (before & Word.get(field, FieldWord.PresenceKeep)) | Word.get(field, FieldWord.PresenceSet);
    store<u32>(presence, after);
    return before ^ after;
  }
}

/** Sets the field, or adds to its list. */
export function put(record: usize, field: usize, value: u64): bool {
  let target = record + Word.get(field, FieldWord.Slot);
  const shift = Word.get(field, FieldWord.ElementShift);
  if (shift) {
    chargeIfNew(target);
    target = extendList(target, 1, shift);
    if (!target) return false;
  }
  store<u64>(target, value);
  Record.mark(record, field);
  return true;
}
