/** `FieldMask`, each way. A path is declined unless it is made of ASCII letters, digits, points and underscores. */

import { Cost } from "../../packages/runtime/src/abi/cost";
import { MemberWord } from "../../packages/runtime/src/abi/transcoder";
import { Word } from "../words";
import { Call, Output } from "./call";
import { Char, Chars, LOWER_CASE } from "./char";
import { Field, Type } from "./tables";
import { Wire } from "./wire";

/** Whether a character is the same in both spellings of a path. */
function isKept(char: u32): bool {
  return Chars.isLower(char) || char - Char.Zero < 10 || char === Char.Point;
}

export function writeFieldMask(type: usize, position: usize, end: usize): usize {
  const field = Type.field(type, 0);
  if (Output.lacks(end - position)) return 0;
  Call.charge(Cost.List);
  Output.byte(Char.Quote);
  const start = Output.at;
  while (position < end) {
    position = Chars.at(position) === Field.tag(field) ? Wire.length(position + 1, end) : 0;
    if (!position || !Wire.value) return 0;
    Call.charge(Word.get(field, MemberWord.Cost));
    if (Output.at > start) Output.byte(Char.Comma);
    for (const pathEnd = position + Wire.value; position < pathEnd; ) {
      const char = Chars.at(position++);
      if (isKept(char)) Output.byte(char);
      else if (char !== Char.Underscore || position === pathEnd || !Chars.isLower(Chars.at(position))) return 0;
      else Output.byte(Chars.at(position++) ^ LOWER_CASE);
    }
  }
  Output.byte(Char.Quote);
  return end;
}

export function readFieldMask(type: usize, position: usize): usize {
  if (Chars.at(position++) !== Char.Quote) return 0;
  if (Chars.at(position) === Char.Quote) return position + 1;
  Call.charge(Cost.List);
  while (true) {
    const field = Type.field(type, 0);
    Call.charge(Word.get(field, MemberWord.Cost));
    Output.byte(Field.tag(field));
    const content = Wire.open();
    let char = Chars.at(position++);
    for (; char !== Char.Comma && char !== Char.Quote; char = Chars.at(position++)) {
      if (Output.lacks(0)) return 0;
      if (!isKept(char)) {
        char ^= LOWER_CASE;
        if (!Chars.isLower(char)) return 0;
        Output.byte(Char.Underscore);
      }
      Output.byte(char);
    }
    if (Output.at === content || !Wire.close(content)) return 0;
    if (char === Char.Quote) return position;
  }
}
