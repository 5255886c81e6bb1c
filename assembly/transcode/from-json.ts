/**
 * A message, from JSON to the wire. Fields are written as their keys come, and put in order afterwards if need be.
 * Values, lists, maps and messages hold each other, so all that recurses is in this file.
 */

import { Cost } from "../../packages/runtime/src/abi/cost";
import { Op } from "../../packages/runtime/src/abi/op";
import { Form, MemberWord, Mode, SlotWord, Trait, TypeWord } from "../../packages/runtime/src/abi/transcoder";
import { Word } from "../words";
import { decodeBase64 } from "./base64";
import { Call, Output } from "./call";
import { Char, Chars, NULL } from "./char";
import { readFieldMask } from "./field-mask";
import { commonPrefix, slotOf } from "./names";
import { Parsed } from "./read-number";
import { readNumeric, readNumericKey, readPacked } from "./read-scalar";
import { readDuration, readTimestamp } from "./read-time";
import { arrange, Order, propertyKey, Span } from "./spans";
import { Json, readString, skipValue } from "./syntax";
import { FIELD_BYTES, Field, Text, Type } from "./tables";
import { Wire } from "./wire";

/** Reads one value, and writes it with its tag, unless it is ignored or is a zero that is left out. */
function readValue(field: usize, position: usize, depth: i32): usize {
  if (Output.lacks(0)) return 0;
  Call.charge(Word.get(field, MemberWord.Cost));
  const start = Output.at;
  const op = Field.op(field);
  Wire.write(Field.tag(field));

  if (op <= Op.Float) {
    const value = Output.at;
    position = inline.always(readNumeric(field, op, position));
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

function readList(field: usize, position: usize, depth: i32): usize {
  if (Chars.at(position) !== Char.OpenBracket) return 0;
  position = Json.skipBlanks(position + 1);
  if (Chars.at(position) !== Char.CloseBracket) Call.charge(Cost.List);
  if (Field.is(field, Trait.Packed)) return readPacked(field, position);
  while (Chars.at(position) !== Char.CloseBracket) {
    position = readValue(field, position, depth);
    if (position) position = Json.next(position, Char.CloseBracket);
    if (!position) return 0;
  }
  return position + 1;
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
function readMap(field: usize, position: usize, depth: i32): usize {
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

/** The index of the field of `Value` that holds the JSON which starts with `first`. */
function valueMemberFor(first: u32): u32 {
  if (first === Char.N) return 0;
  if (first === Char.Quote) return 2;
  if (first === Char.T || first === Char.F) return 3;
  if (first === Char.OpenBrace) return 4;
  return first === Char.OpenBracket ? 5 : 1;
}

function readField(field: usize, position: usize, depth: i32): usize {
  if (!Field.is(field, Trait.Repeated)) return readValue(field, position, depth);
  return Field.op(field) === Op.Map ? readMap(field, position, depth) : readList(field, position, depth);
}

/** If the key of a label and its colon stand at `position`, their size; otherwise 0. */
function sizeOfLabel(label: usize, position: usize): u32 {
  const size = Text.size(label) - 1;
  return inline.always(commonPrefix(Text.bytes(label) + 1, position, size)) >= size ? size : 0;
}

function readObject(type: usize, position: usize, depth: i32): usize {
  if (Chars.at(position) !== Char.OpenBrace) return 0;
  const start = Output.at;
  const base = Output.ceiling;
  let last: u64 = 0;
  let isOrdered = true;
  let oneofs: u32 = 0;
  let required: u32 = 0;
  // The address of the word that holds the guess at the next field.
  let guess = type + TypeWord.FirstKey * 4;

  position = Json.skipBlanks(position + 1);
  while (Chars.at(position) !== Char.CloseBrace) {
    const member = Output.at;
    // Keys mostly come in the same order each time, so the one that last came next is tried first. A type whose label
    // could name another field is declined.
    let field = <usize>load<u32>(guess);
    const size = field ? inline.always(sizeOfLabel(Word.get(field, MemberWord.JsonLabel), position)) : 0;
    if (size) position = Json.skipBlanks(position + size);
    else {
      position = inline.always(readString(position));
      if (position) position = Json.after(position, Char.Colon);
      if (!position) return 0;
      field = Word.get(inline.always(slotOf(Word.get(type, TypeWord.Names), member, Json.size)), SlotWord.Value);
      store<u32>(guess, field);
    }
    if (field) guess = field + MemberWord.NextKey * 4;
    let key = <u64>field;
    if (!field) {
      key = Span.hashKey(member, Json.size);
      position = Call.has(Mode.IgnoreUnknownKeys) ? skipValue(position, depth) : 0;
    } else if (load<u32>(position) === NULL && (Field.is(field, Trait.Repeated) || !Field.is(field, Trait.HasNull))) {
      position += 4;
    } else {
      position = inline.always(readField(field, position, depth));
      // A field that has presence is written just if it is set.
      if (Output.at > member) {
        const oneof = Word.get(field, MemberWord.Oneof);
        if (oneofs & oneof) return 0;
        oneofs |= oneof;
        required += u32(Field.is(field, Trait.Required));
      }
    }
    if (!position || !Span.push(key, member, Output.at)) return 0;
    if (key <= last) isOrdered = false;
    last = key;
    position = Json.next(position, Char.CloseBrace);
    if (!position) return 0;
  }

  if (required !== Word.get(type, TypeWord.RequiredCount)) return 0;
  if (!isOrdered && !arrange(base, start, Order.Number)) return 0;
  Output.ceiling = base;
  return position + 1;
}

/** Writes the fields of a message. `depth` is how many more levels may open below it. */
export function readMessage(type: usize, position: usize, depth: i32): usize {
  if (depth < 0 || Output.lacks(0)) return 0;
  const form = Word.get(type, TypeWord.Form);
  if (form === Form.Object) return inline.always(readObject(type, position, depth));
  if (form === Form.Bare) return readField(Type.field(type, 0), position, depth);
  if (form === Form.Value) return readValue(Type.field(type, valueMemberFor(Chars.at(position))), position, depth);
  if (form === Form.Timestamp) return readTimestamp(position);
  if (form === Form.Duration) return readDuration(position);
  return form === Form.FieldMask ? readFieldMask(type, position) : 0;
}
