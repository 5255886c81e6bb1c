/** Numbers, flags and enums, from JSON to the wire. */

import { Op } from "../../packages/runtime/src/abi/op";
import { MemberWord, Mode, SlotWord, Trait, ValuesWord } from "../../packages/runtime/src/abi/transcoder";
import { Fixed } from "../varint";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, Chars, NULL } from "./char";
import { slotOf } from "./names";
import { Parsed, readDouble, readInteger } from "./read-number";
import { Json, readString } from "./syntax";
import { Field, nameOf } from "./tables";
import { Wire } from "./wire";

/** Writes nothing for a value that is not declared and is ignored. */
function readEnum(field: usize, position: usize): usize {
  const values = Field.target(field);
  if (load<u32>(position) === NULL && Field.is(field, Trait.HasNull)) {
    Output.byte(0);
    return position + 4;
  }
  if (Chars.at(position) === Char.Quote) {
    const end = readString(position);
    if (!end) return 0;
    const slot = slotOf(Word.get(values, ValuesWord.Names), Output.at, Json.size);
    if (Word.get(slot, SlotWord.Name)) {
      Wire.write(<i64>(<i32>Word.get(slot, SlotWord.Value)));
      return end;
    }
    const mayBeNumber = Json.size && (Chars.digitAt(Output.at) < 10 || Chars.at(Output.at) === Char.Minus);
    if (!mayBeNumber) return Call.has(Mode.IgnoreUnknownKeys) ? end : 0;
  }
  position = readInteger(position, Op.Int32, false);
  if (Field.op(field) !== Op.ClosedEnum || nameOf(values, <u32>Parsed.integer)) Wire.write(Parsed.integer);
  else if (!Call.has(Mode.IgnoreUnknownKeys)) return 0;
  return position;
}

/** Writes `Parsed.integer`. */
function writeInteger(field: usize, op: Op): void {
  const value = Parsed.integer;
  if (op > Op.Sint64) {
    store<u64>(Output.at, value);
    Output.at += Fixed.size(Field.tag(field));
  } else {
    Wire.write(op === Op.Sint32 || op === Op.Sint64 ? (value << 1) ^ <u64>(<i64>value >> 63) : value);
  }
}

/** Also sets `Parsed.integer`. */
function readBool(position: usize): usize {
  Parsed.integer = u64(Chars.at(position) === Char.T);
  Output.byte(<u32>Parsed.integer);
  return Json.endOfBool(position);
}

/** Reads a value whose op is at most `Op.Float`, and writes it with no tag. */
export function readNumeric(field: usize, op: Op, position: usize): usize {
  if (op === Op.Double) {
    position = readDouble(position);
    store<f64>(Output.at, Parsed.double);
    Output.at += 8;
    return position;
  }
  if (op === Op.Float) {
    position = readDouble(position);
    const float = <f32>Parsed.double;
    store<f32>(Output.at, float);
    Output.at += 4;
    return Number.isFinite(float) === Number.isFinite(Parsed.double) ? position : 0;
  }
  if (op === Op.Bool) return inline.always(readBool(position));
  if (Field.target(field)) return readEnum(field, position);
  position = inline.always(readInteger(position, op, false));
  inline.always(writeInteger(field, op));
  return position;
}

export function readPacked(field: usize, position: usize): usize {
  const start = Output.at;
  const op = Field.op(field);
  Wire.write(Word.get(field, MemberWord.PackedTag));
  const content = Wire.open();
  while (Chars.at(position) !== Char.CloseBracket) {
    if (Output.lacks(0)) return 0;
    Call.charge(Word.get(field, MemberWord.Cost));
    position = inline.always(readNumeric(field, op, position));
    if (position) position = Json.next(position, Char.CloseBracket);
    if (!position) return 0;
  }
  if (Output.at === content) Output.at = start;
  else if (!Wire.close(content)) return 0;
  return position + 1;
}

/** Reads and writes a key that is no string, and sets `Parsed.integer`. Each value has one spelling that is taken. */
export function readNumericKey(field: usize, position: usize): usize {
  const op = Field.op(field);
  if (Chars.at(position) !== Char.Quote) return 0;
  Call.charge(Word.get(field, MemberWord.Cost));
  Output.byte(Field.tag(field));
  if (op === Op.Bool) {
    position = readBool(position + 1);
    return position && Chars.at(position) === Char.Quote ? position + 1 : 0;
  }
  position = readInteger(position, op, true);
  writeInteger(field, op);
  return position;
}
