/** Lists and maps, from the wire to JSON. */

import { Op } from "../../packages/runtime/src/abi/op";
import { MemberWord, Place, Trait } from "../../packages/runtime/src/abi/transcode";
import { Varint } from "../varint";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, Chars } from "./char";
import { Layout } from "./layout";
import { propertyKey, Span } from "./spans";
import { FIELD_BYTES, Field, Type } from "./tables";
import { allowUnknown, skipField, Wire } from "./wire";
import { isUndeclared, writeValue, writeVarint } from "./write-value";

export function writePacked(field: usize, position: usize, end: usize): usize {
  position = Wire.length(position, end);
  if (!position) return 0;
  end = position + Wire.value;
  const op = Field.op(field);
  let count: i64 = 0;
  for (; position < end; count++) {
    if (op === Op.ClosedEnum && isUndeclared(field, position)) {
      if (!allowUnknown()) return 0;
      position += Varint.size(position);
      continue;
    }
    if (!Layout.next()) return 0;
    position = op <= Op.Sint64 ? inline.always(writeVarint(field, op, position)) : writeValue(field, position, end, 0);
    if (!position) return 0;
  }
  Call.budget -= count * Word.get(field, MemberWord.Cost);
  return position === end ? end : 0;
}

/** The position of a key or a value that the entry lacks is 0. It is read as zero, or else declined. */
function writePart(field: usize, position: usize, end: usize, depth: i32): bool {
  if (!position && Field.is(field, Trait.NonzeroDefault)) return false;
  Call.charge(Word.get(field, MemberWord.Cost));
  return writeValue(field, position ? position : Place.Zeros, end, depth) !== 0;
}

/** Puts quotes round the short value that was written from `start`. */
function quote(start: usize): void {
  v128.store(start, v128.load(start), 1);
  store<u8>(start, Char.Quote);
  Output.at++;
  Output.byte(Char.Quote);
}

/** Writes one entry of a map, and pushes its span. An entry that has more than one key and one value is declined. */
export function writeEntry(field: usize, position: usize, end: usize, depth: i32): usize {
  position = Wire.length(position, end);
  if (!position || --depth < 0) return 0;
  end = position + Wire.value;
  const keyField = Type.field(Field.target(field), 0);
  const valueField = keyField + FIELD_BYTES;
  let key: usize = 0;
  let value: usize = 0;
  while (position < end) {
    const tag = <u32>load<u8>(position++);
    if (tag === Field.tag(keyField) && !key) key = position;
    else if (tag === Field.tag(valueField) && !value) value = position;
    else return 0;
    position = skipField(tag, position, end, depth);
    if (!position) return 0;
  }
  if (value && Field.op(valueField) === Op.ClosedEnum && isUndeclared(valueField, value)) return 0;

  const start = Output.at;
  if (!Layout.next()) return 0;
  const name = Output.at;
  if (!writePart(keyField, key, end, depth)) return 0;
  if (Chars.at(name) !== Char.Quote) quote(name);
  const order = propertyKey(name + 1, <u32>(Output.at - name - 2));
  Layout.colon();
  return writePart(valueField, value, end, depth) && Span.push(order, start, Output.at) ? end : 0;
}
