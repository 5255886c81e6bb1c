/**
 * A message, from the wire to JSON. Members go by field number, as nearly all encoders write them, so the fields are
 * written as they come. A type that has once had them in another order has each message's fields sorted first.
 * Values, maps and messages hold each other, so all that recurses is in this file.
 */

import { Cost } from "../../packages/runtime/src/abi/cost";
import { Op } from "../../packages/runtime/src/abi/op";
import { Form, MemberWord, Mode, Place, Trait, TypeWord } from "../../packages/runtime/src/abi/transcoder";
import { Word } from "../words";
import { writeBase64 } from "./base64";
import { Call, Output } from "./call";
import { Char, Chars } from "./char";
import { writeFieldMask } from "./field-mask";
import { Layout } from "./layout";
import { arrange, Order, propertyKey, SPAN_BYTES, Span } from "./spans";
import { FIELD_BYTES, Field, Type } from "./tables";
import { isUtf8 } from "./unicode";
import { allowUnknown, skipField, sortFields, Wire } from "./wire";
import { endOfZero, isUndeclared, writeFixed, writePacked, writeVarint } from "./write-scalar";
import { writeString } from "./write-string";
import { writeTime } from "./write-time";

/** Reads up to `end`, or for a group up to `endTag`. `depth` is how many more levels may open below this message. */
export function writeMessage(type: usize, position: usize, end: usize, endTag: u32, depth: i32): usize {
  if (depth < 0 || Call.budget < 0) return 0;
  const form = Word.get(type, TypeWord.Form);
  const start = Output.at;
  if (form === Form.Object) {
    Layout.open();
    position = writeMembers(type, position, end, endTag, depth, Call.has(Mode.AlwaysEmitImplicit));
    return position && Layout.close(start, Char.OpenBrace) ? position : 0;
  }
  if (form <= <u32>Form.Value) {
    position = writeMembers(type, position, end, endTag, depth, true);
    // A `Value` with no member has no JSON form.
    return Output.at > start ? position : 0;
  }
  if (endTag || form === Form.Declined) return 0;
  return form === Form.FieldMask ? writeFieldMask(type, position, end) : writeTime(type, position, end, depth);
}

class Member {
  @inline static start(field: usize): bool {
    return Field.is(field, Trait.Bare) ? !Output.lacks(0) : Layout.label(field);
  }
}

/** Writes those of the fields from `field` up to `end` that are shown when they are empty. */
function writeEmpty(field: usize, end: usize): bool {
  for (; field < end; field += FIELD_BYTES) {
    if (!Field.is(field, Trait.Emitted)) continue;
    if (!Member.start(field)) return false;
    if (Field.is(field, Trait.Repeated)) {
      if (!closeRepeated(field, 0, Layout.open(), Output.ceiling, true)) return false;
    } else if (!writeValue(field, Place.Zeros, Place.IsAscii, 0)) return false;
  }
  return true;
}

/** Ends a list or a map. Its key is at `member`, its content at `content`, and the spans of a map are below `base`. */
function closeRepeated(field: usize, member: usize, content: usize, base: usize, showsEmpty: bool): bool {
  const isEmpty = Output.at === content;
  const isMap = Field.op(field) === Op.Map;
  // A list that holds only undeclared values is charged too, but an empty one that is only shown is not.
  if (!isMap && member) Call.charge(Cost.List);
  if (isMap && !arrange(base, content, Order.Property)) return false;
  if (!Layout.close(content, isMap ? Char.OpenBrace : Char.OpenBracket)) return false;
  if (isEmpty && !(showsEmpty && Field.is(field, Trait.Emitted))) Output.at = member;
  return true;
}

/** Declines a message that would be merged with an earlier one, and two members of one oneof. */
function writeMembers(type: usize, first: usize, end: usize, endTag: u32, depth: i32, showsEmpty: bool): usize {
  const start = Output.at;
  const base = Output.ceiling;
  const margin = Layout.margin;
  const budget = Call.budget;
  let position = first;

  // If the fields are sorted, the loop goes through their runs, and `sortedEnd` is the end of the message.
  let run = base;
  let sortedEnd: usize = 0;
  if (Word.get(type, TypeWord.IsUnordered)) {
    sortedEnd = sortFields(type, position, end, endTag, depth);
    if (!sortedEnd) return 0;
    end = position;
    endTag = 0;
  }
  const lastRun = Output.ceiling;

  // The last field; where its member starts; and if it is a list or a map, where its content starts.
  let last = Type.field(type, 0) - FIELD_BYTES;
  let member = start;
  let content: usize = 0;
  let oneofs: u32 = 0;
  let required: u32 = 0;
  let hasUnknown = false;

  while (true) {
    if (position >= end) {
      if (position > end || endTag) return 0;
      if (run === lastRun) break;
      run -= SPAN_BYTES;
      position = Span.start(run);
      end = Span.end(run);
    }
    // The usual tag, and below the usual length, do not go through `Wire.value`, which is in memory.
    let tag = <u32>load<u8>(position);
    if (tag < 0x80) position++;
    else {
      position = Wire.tag(position);
      tag = position ? Wire.value : 0;
    }
    if (tag < 8) return 0;
    const field = Type.find(type, tag >> 3);
    const isSingle = tag === Field.tag(field);
    if (isSingle) Call.charge(Word.get(field, MemberWord.Cost));
    const isKnown = isSingle
      ? Field.op(field) !== Op.ClosedEnum || !isUndeclared(field, position)
      : tag === Word.get(field, MemberWord.PackedTag);
    if (!isKnown) {
      if (tag === endTag && position <= end) break;
      if (!hasUnknown && !allowUnknown()) return 0;
      hasUnknown = true;
      position = skipField(tag, position, end, depth);
      if (!position) return 0;
      continue;
    }

    if (field > last) {
      if (content && !closeRepeated(last, member, content, lastRun, showsEmpty)) return 0;
      if (showsEmpty && !writeEmpty(last + FIELD_BYTES, field)) return 0;
      const oneof = Word.get(field, MemberWord.Oneof);
      if (oneofs & oneof) return 0;
      oneofs |= oneof;
      required += u32(Field.is(field, Trait.Required));
      last = field;
      member = Output.at;
      if (!Member.start(field)) return 0;
      content = Field.is(field, Trait.Repeated) ? Layout.open() : 0;
    } else if (field < last) {
      // This happens once for each message at most, so no byte is read more often than it has messages around it.
      Word.set(type, TypeWord.IsUnordered, 1);
      Output.at = start;
      Output.ceiling = base;
      Layout.margin = margin;
      Call.budget = budget;
      return writeMembers(type, first, end, endTag, depth, showsEmpty);
    } else if (!content) {
      // The last value holds. The one before it must be valid all the same.
      if (Field.op(field) >= Op.Message || !isUtf8(member, Output.at)) return 0;
      Output.at = member;
      if (!Member.start(field)) return 0;
    }

    if (!content) {
      // The first byte of nearly every value shows that it is not zero.
      if (!(load<u8>(position) & 0x7f) && Field.is(field, Trait.Implicit)) {
        const next = showsEmpty && Field.is(field, Trait.Emitted) ? 0 : endOfZero(field, position);
        if (next) {
          Output.at = member;
          position = next;
          continue;
        }
      }
    } else if (!isSingle || Field.op(field) === Op.Map) {
      position = isSingle ? writeEntry(field, position, end, depth) : writePacked(field, position, end);
      if (!position) return 0;
      continue;
    } else if (!Layout.next()) return 0;
    position = inline.always(writeValue(field, position, end, depth));
    if (!position) return 0;
  }

  if (content && !closeRepeated(last, member, content, lastRun, showsEmpty)) return 0;
  if (showsEmpty && !writeEmpty(last + FIELD_BYTES, Type.field(type, Word.get(type, TypeWord.FieldCount)))) return 0;
  if (required !== Word.get(type, TypeWord.RequiredCount)) return 0;
  Output.ceiling = base;
  return sortedEnd ? sortedEnd : position;
}

/** `depth` is how many more levels may open below the message that has the field. There must be room for a number. */
function writeValue(field: usize, position: usize, end: usize, depth: i32): usize {
  const op = Field.op(field);
  if (op <= Op.Sint64) return inline.always(writeVarint(field, op, position));
  if (op <= Op.Float) return writeFixed(field, op, position);
  if (op === Op.Group) return writeMessage(Field.target(field), position, end, Field.tag(field) + 1, depth - 1);
  let size = <u32>load<u8>(position);
  if (size < 0x80 && position + size < end) position++;
  else {
    position = Wire.length(position, end);
    if (!position) return 0;
    size = Wire.value;
  }
  if (op === Op.Message)
    return inline.always(writeMessage(Field.target(field), position, position + size, 0, depth - 1));
  return (op === Op.Bytes ? writeBase64(position, size) : inline.always(writeString(position, size)))
    ? position + size
    : 0;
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
function writeEntry(field: usize, position: usize, end: usize, depth: i32): usize {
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
