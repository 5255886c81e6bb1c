/** One value, from the wire to JSON. The position that a function returns may be past `end`, so its caller tests that. */

import { Op } from "../../packages/runtime/src/abi/op";
import { Mode, Trait } from "../../packages/runtime/src/abi/transcode";
import { Fixed, Varint } from "../varint";
import { writeBase64 } from "./base64";
import { Call, Output } from "./call";
import { Char, FALS, NULL, TRUE } from "./char";
import { writeText } from "./layout";
import { Field, nameOf } from "./tables";
import { writeMessage } from "./to-json";
import { Wire } from "./wire";
import { writeDouble, writeFloat, writeSigned, writeUnsigned } from "./write-number";
import { writeString } from "./write-string";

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

export function writeVarint(field: usize, op: Op, position: usize): usize {
  let value = <u64>load<u8>(position);
  let size: u32 = 1;
  if (value >= 0x80) {
    size = Varint.size(position);
    value = Varint.value(position, size);
  }
  const at = Output.at;
  if (op >= Op.Int64) {
    if (op === Op.Sint64) value = (value >> 1) ^ -(value & 1);
    Output.at = inline.always(writeLong(at, value, op !== Op.Uint64));
  } else if (op === Op.Bool) {
    store<u32>(at, value ? TRUE : FALS);
    store<u8>(at, Char.E, 4);
    Output.at = at + (value ? 4 : 5);
  } else if (Field.target(field)) {
    if (!writeEnum(field, <i32>value)) return 0;
  } else {
    let low = <u32>value;
    if (op === Op.Sint32) low = (low >> 1) ^ -(low & 1);
    Output.at = inline.always(writeSigned(at, op === Op.Uint32 ? <i64>low : <i64>(<i32>low)));
  }
  return position + size;
}

function writeFixed(field: usize, op: Op, position: usize): usize {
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

/** `depth` is how many more levels may open below the message that has the field. There must be room for a number. */
export function writeValue(field: usize, position: usize, end: usize, depth: i32): usize {
  const op = Field.op(field);
  if (op <= Op.Sint64) return writeVarint(field, op, position);
  if (op <= Op.Float) return writeFixed(field, op, position);
  if (op === Op.Group) return writeMessage(Field.target(field), position, end, Field.tag(field) + 1, depth - 1);
  position = Wire.length(position, end);
  if (!position) return 0;
  const size = Wire.value;
  if (op === Op.Message) return writeMessage(Field.target(field), position, position + size, 0, depth - 1);
  return (op === Op.Bytes ? writeBase64(position, size) : writeString(position, size)) ? position + size : 0;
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
