/** Lists and maps, from JSON to the wire. */

import { Op } from "../../packages/runtime/src/abi/op";
import { MemberWord, Mode, Trait } from "../../packages/runtime/src/abi/transcode";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, Chars } from "./char";
import { Parsed, readInteger } from "./read-number";
import { readBool, readNumeric, readValue, writeInteger } from "./read-value";
import { arrange, Order, propertyKey, Span } from "./spans";
import { Json } from "./syntax";
import { FIELD_BYTES, Field, Type } from "./tables";
import { Wire } from "./wire";

function readPacked(field: usize, position: usize): usize {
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

export function readList(field: usize, position: usize, depth: i32): usize {
  if (Chars.at(position) !== Char.OpenBracket) return 0;
  position = Json.skipBlanks(position + 1);
  if (Field.is(field, Trait.Packed)) return readPacked(field, position);
  while (Chars.at(position) !== Char.CloseBracket) {
    position = readValue(field, position, depth);
    if (position) position = Json.next(position, Char.CloseBracket);
    if (!position) return 0;
  }
  return position + 1;
}

/** Reads and writes a key that is no string, and sets `Parsed.integer`. Each value has one spelling that is taken. */
function readNumericKey(field: usize, position: usize): usize {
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

/** Reads one entry, and pushes its span with a key for `order`. */
function readEntry(field: usize, position: usize, depth: i32, order: Order): usize {
  const entry = Field.target(field);
  if (depth < 0 || Output.lacks(0)) return 0;
  Call.charge(Word.get(field, MemberWord.Cost));
  const start = Output.at;
  Wire.write(Field.tag(field));
  const content = Wire.open();

  const keyField = Type.field(entry, 0);
  const op = Field.op(keyField);
  const isString = op > Op.Float;
  const end = isString ? readValue(keyField, position, depth) : readNumericKey(keyField, position);
  if (!end) return 0;
  const size = isString ? Json.size : <u32>(end - position - 2);
  let key: u64 = 0;
  if (order === Order.Property) key = propertyKey(isString ? Output.at - size : position + 1, size);
  // With its top bit turned, a signed number sorts as an unsigned one.
  else if (!isString) key = op === Op.Uint64 || op === Op.Fixed64 ? Parsed.integer : Parsed.integer ^ i64.MIN_VALUE;

  const value = Output.at;
  position = Json.after(end, Char.Colon);
  if (position) position = readValue(keyField + FIELD_BYTES, position, depth);
  if (!position) return 0;
  const valueSize = Output.at - value;
  if (!valueSize) {
    // The value is an ignored one of an enum. The entry goes, and with it the text that its span would be sorted by.
    if (order === Order.Text) return 0;
    Output.at = start;
  } else if (!Wire.close(content)) return 0;
  if (order === Order.Text) key = Span.textKey(Output.at - valueSize - size, size);
  return Span.push(key, start, Output.at) ? position : 0;
}

/** The entries go in the order that an object would hold them in, unless they are to be sorted. */
export function readMap(field: usize, position: usize, depth: i32): usize {
  if (Chars.at(position) !== Char.OpenBrace) return 0;
  let order = Order.Property;
  if (Call.has(Mode.Deterministic)) {
    order = Field.op(Type.field(Field.target(field), 0)) > Op.Float ? Order.Text : Order.Number;
  }
  const start = Output.at;
  const base = Output.ceiling;
  position = Json.skipBlanks(position + 1);
  while (Chars.at(position) !== Char.CloseBrace) {
    position = readEntry(field, position, depth - 1, order);
    if (position) position = Json.next(position, Char.CloseBrace);
    if (!position) return 0;
  }
  return arrange(base, start, order) ? position + 1 : 0;
}
