/** One value, from JSON to the wire. */

import { Op } from "../../packages/runtime/src/abi/op";
import { MemberWord, Mode, SlotWord, Trait, ValuesWord } from "../../packages/runtime/src/abi/transcode";
import { Fixed } from "../varint";
import { Word } from "../words";
import { decodeBase64 } from "./base64";
import { Call, Output } from "./call";
import { Char, Chars, NULL } from "./char";
import { readMessage } from "./from-json";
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
export function writeInteger(field: usize, op: Op): void {
  const value = Parsed.integer;
  if (op > Op.Sint64) {
    store<u64>(Output.at, value);
    Output.at += Fixed.size(Field.tag(field));
  } else {
    Wire.write(op === Op.Sint32 || op === Op.Sint64 ? (value << 1) ^ <u64>(<i64>value >> 63) : value);
  }
}

/** Also sets `Parsed.integer`. */
export function readBool(position: usize): usize {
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

/** Reads one value, and writes it with its tag, unless it is ignored or is a zero that is left out. */
export function readValue(field: usize, position: usize, depth: i32): usize {
  if (Output.lacks(0)) return 0;
  Call.charge(Word.get(field, MemberWord.Cost));
  const start = Output.at;
  const op = Field.op(field);
  Wire.write(Field.tag(field));

  if (op <= Op.Float) {
    const value = Output.at;
    position = readNumeric(field, op, position);
    const size = Output.at - value;
    // On the wire a zero is nothing but zero bytes.
    const isZero = size === 1 ? !load<u8>(value) : size === 4 ? !load<u32>(value) : size === 8 && !load<u64>(value);
    if (!size || (isZero && Field.is(field, Trait.Implicit))) Output.at = start;
    return position;
  }
  if (op === Op.Group) {
    position = readMessage(Field.target(field), position, depth - 1);
    if (!position || Output.lacks(0)) return 0;
    Wire.write(Field.tag(field) + 1);
    return position;
  }

  const content = Wire.open();
  if (op === Op.Message) {
    position = readMessage(Field.target(field), position, depth - 1);
    if (!position) return 0;
  } else {
    position = inline.always(readString(position));
    if (!position) return 0;
    if (op !== Op.Bytes) Output.at = content + Json.size;
    else if (!decodeBase64(Json.size)) return 0;
    if (Output.at === content && Field.is(field, Trait.Implicit)) {
      Output.at = start;
      return position;
    }
  }
  return Wire.close(content) ? position : 0;
}
