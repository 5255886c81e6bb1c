/** Numbers, flags and enums, from the wire to JSON. A position that is returned may be past the end, so the caller tests it. */

import { Op } from "../../packages/runtime/src/abi/op";
import { Gap, MemberWord, Mode, Trait } from "../../packages/runtime/src/abi/transcoder";
import { Fixed, Varint } from "../varint";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, FALS, NULL, TRUE } from "./char";
import { Layout, writeText } from "./layout";
import { Field, nameOf } from "./tables";
import { allowUnknown, Wire } from "./wire";
import { Digits, TEN_TO_8, writeDouble, writeFloat, writeSigned, writeUnsigned } from "./write-number";

function writeEnum(field: usize, number: i32): bool {
  if (!number && Field.is(field, Trait.HasNull)) {
    store<u32>(Output.at, NULL);
    Output.at += 4;
    return true;
  }
  if (Field.is(field, Trait.InValue)) return false;
  const name = Call.has(Mode.EnumAsInteger) ? 0 : inline.always(nameOf(Field.target(field), number));
  if (name) return inline.always(writeText(name));
  Output.at = writeSigned(Output.at, number);
  return true;
}

/** A 64-bit integer is a string. Returns the end. */
function writeLong(at: usize, value: u64, isSigned: bool): usize {
  store<u8>(at, Char.Quote);
  at = isSigned ? writeSigned(at + 1, value) : writeUnsigned(at + 1, value);
  store<u8>(at, Char.Quote);
  return at + 1;
}

/** The value of a varint that is neither a flag nor an enum. Returns the end. */
function writeInteger(at: usize, op: Op, value: u64): usize {
  if (op >= Op.Int64) {
    if (op === Op.Sint64) value = (value >> 1) ^ -(value & 1);
    return inline.always(writeLong(at, value, op !== Op.Uint64));
  }
  let low = <u32>value;
  if (op === Op.Sint32) low = (low >> 1) ^ -(low & 1);
  if (<i32>low < 0 && op !== Op.Uint32) {
    store<u8>(at++, Char.Minus);
    low = -low;
  }
  return low < <u32>TEN_TO_8 ? Digits.short(at, low) : writeUnsigned(at, low);
}

export function writeVarint(field: usize, op: Op, position: usize): usize {
  let value = <u64>load<u8>(position);
  let size: u32 = 1;
  if (value >= 0x80) {
    size = Varint.size(position);
    value = Varint.value(position, size);
  }
  const at = Output.at;
  if (op === Op.Bool) {
    store<u32>(at, value ? TRUE : FALS);
    store<u8>(at, Char.E, 4);
    Output.at = at + (value ? 4 : 5);
  } else if (Field.target(field)) {
    if (!writeEnum(field, <i32>value)) return 0;
  } else {
    Output.at = inline.always(writeInteger(at, op, value));
  }
  return position + size;
}

export function writeFixed(field: usize, op: Op, position: usize): usize {
  let at = Output.at;
  if (op === Op.Double) {
    const value = load<f64>(position);
    if (!Number.isFinite(value) && Field.is(field, Trait.InValue)) return 0;
    at = writeDouble(at, value);
  } else if (op === Op.Float) {
    at = writeFloat(at, load<f32>(position));
    if (!at) return 0;
  } else if (op < Op.Double) {
    at = writeLong(at, load<u64>(position), op === Op.Sfixed64);
  } else {
    at = writeSigned(at, op === Op.Fixed32 ? <i64>load<u32>(position) : <i64>load<i32>(position));
  }
  Output.at = at;
  return position + Fixed.size(Field.tag(field));
}

/** The end of the scalar at `position` if it is zero or empty, and otherwise 0. Negative zero is not. */
export function endOfZero(field: usize, position: usize): usize {
  const op = Field.op(field);
  if (op > Op.Sint64 && op <= Op.Float) {
    const isZero = op <= Op.Double ? !load<u64>(position) : !load<u32>(position);
    return isZero ? position + Fixed.size(Field.tag(field)) : 0;
  }
  if (op > Op.Float) {
    position = Wire.tag(position);
    return Wire.value ? 0 : position;
  }
  const size = Varint.size(position);
  const value = Varint.value(position, size);
  return (op === Op.Bool || op >= Op.Int64 ? !value : !(<u32>value)) ? position + size : 0;
}

/** Whether the value at `position` is a number that the closed enum of `field` lacks, and so an unknown field. */
export function isUndeclared(field: usize, position: usize): bool {
  return !nameOf(Field.target(field), <u32>Varint.value(position, Varint.size(position)));
}

/** A run of integers in compact JSON. The loop makes few calls, so that it keeps its place in a register. */
function writeIntegers(field: usize, op: Op, position: usize, end: usize): usize {
  const last = Output.ceiling - Gap.AfterOutput;
  let at = Output.at;
  let count: i64 = 0;
  for (; position < end && at <= last; count++) {
    const pair = <u32>load<u16>(position);
    // Runs often mix varints of one and two bytes, so these take no branch.
    const isLong = (pair >> 7) & 1;
    let value = <u64>((pair & 0x7f) | ((pair >> 1) & 0x3f80 & -isLong));
    let size = 1 + isLong;
    if ((pair & 0x8080) === 0x8080) {
      size = Varint.size(position);
      value = Varint.value(position, size);
    }
    position += size;
    store<u8>(at, Char.Comma);
    at = inline.always(writeInteger(at + 1, op, value));
  }
  Output.at = at;
  Call.budget -= count * Word.get(field, MemberWord.Cost);
  return !Output.lacks(0) && position === end ? end : 0;
}

export function writePacked(field: usize, position: usize, end: usize): usize {
  position = Wire.length(position, end);
  if (!position) return 0;
  end = position + Wire.value;
  const op = Field.op(field);
  if (op <= Op.Sint64 && op !== Op.Bool && !Field.target(field) && !Layout.indent) {
    return writeIntegers(field, op, position, end);
  }
  let count: i64 = 0;
  for (; position < end; count++) {
    if (op === Op.ClosedEnum && isUndeclared(field, position)) {
      if (!allowUnknown()) return 0;
      position += Varint.size(position);
      continue;
    }
    if (!Layout.next()) return 0;
    position = op <= Op.Sint64 ? writeVarint(field, op, position) : writeFixed(field, op, position);
    if (!position) return 0;
  }
  Call.budget -= count * Word.get(field, MemberWord.Cost);
  return position === end ? end : 0;
}
