/** A message, from JSON to the wire. Fields are written as their keys come, and put in order afterwards if need be. */

import { Op } from "../../packages/runtime/src/abi/op";
import { Form, MemberWord, Mode, SlotWord, Trait, TypeWord } from "../../packages/runtime/src/abi/transcode";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, Chars, NULL } from "./char";
import { readFieldMask } from "./field-mask";
import { slotOf } from "./names";
import { readList, readMap } from "./read-repeated";
import { readDuration, readTimestamp } from "./read-time";
import { readValue } from "./read-value";
import { arrange, Order, Span } from "./spans";
import { Json, readString, skipValue } from "./syntax";
import { Field, Type } from "./tables";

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

function readObject(type: usize, position: usize, depth: i32): usize {
  if (Chars.at(position) !== Char.OpenBrace) return 0;
  const start = Output.at;
  const base = Output.ceiling;
  let last: u64 = 0;
  let isOrdered = true;
  let oneofs: u32 = 0;
  let required: u32 = 0;

  position = Json.skipBlanks(position + 1);
  while (Chars.at(position) !== Char.CloseBrace) {
    const member = Output.at;
    position = inline.always(readString(position));
    if (position) position = Json.after(position, Char.Colon);
    if (!position) return 0;
    const slot = inline.always(slotOf(Word.get(type, TypeWord.Names), member, Json.size));
    const field = <usize>Word.get(slot, SlotWord.Value);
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
