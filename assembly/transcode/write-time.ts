/** `Timestamp` and `Duration`, from the wire to JSON. */

import { Form, MemberWord, TypeWord } from "../../packages/runtime/src/abi/transcoder";
import { Varint } from "../varint";
import { Word } from "../words";
import {
  dateOf,
  END_OF_YEAR_9999,
  EPOCH_DAY,
  NANOS_IN_SECOND,
  SECONDS_IN_DAY,
  START_OF_YEAR_1,
  TEN_THOUSAND_YEARS,
} from "./calendar";
import { Call, Output } from "./call";
import { Char } from "./char";
import { Field, Type } from "./tables";
import { allowUnknown, skipField, Wire } from "./wire";
import { Digits, writeUnsigned } from "./write-number";

/** Writes two characters after a mark. */
function writePair(mark: Char, pair: u64): void {
  store<u32>(Output.at, mark | ((<u32>pair) << 8));
  Output.at += 3;
}

function writeClock(seconds: i64): void {
  const sinceDayZero = <u64>(seconds + EPOCH_DAY * SECONDS_IN_DAY);
  const date = Digits.eight(dateOf(<u32>(sinceDayZero / SECONDS_IN_DAY)));
  const inDay = <u32>(sinceDayZero % SECONDS_IN_DAY);
  const time = Digits.eight((inDay / 3600) * 10000 + ((inDay / 60) % 60) * 100 + (inDay % 60));
  store<u32>(Output.at, <u32>date);
  Output.at += 4;
  writePair(Char.Minus, date >> 32);
  writePair(Char.Minus, date >> 48);
  writePair(Char.UpperT, time >> 16);
  writePair(Char.Colon, time >> 32);
  writePair(Char.Colon, time >> 48);
}

/** With 0, 3, 6 or 9 digits. */
function writeFraction(nanos: u32): void {
  if (!nanos) return;
  const at = Output.at;
  store<u8>(at, Char.Point);
  store<u8>(at, Char.Zero + nanos / 100_000_000, 1);
  store<u64>(at, Digits.eight(nanos % 100_000_000), 2);
  Output.at = at + (nanos % 1000 ? 10 : nanos % 1_000_000 ? 7 : 4);
}

export function writeTime(type: usize, position: usize, end: usize, depth: i32): usize {
  let seconds: i64 = 0;
  let nanos = 0;
  while (position < end) {
    position = Wire.tag(position);
    const tag = Wire.value;
    if (!position || tag < 8) return 0;
    const field = Type.find(type, tag >> 3);
    if (tag === Field.tag(field)) {
      const size = Varint.size(position);
      const value = Varint.value(position, size);
      if (tag >> 3 === 1) seconds = value;
      else nanos = <i32>value;
      Call.charge(Word.get(field, MemberWord.Cost));
      position += size;
    } else {
      position = allowUnknown() ? skipField(tag, position, end, depth) : 0;
      if (!position) return 0;
    }
  }
  if (position > end || <u32>abs(nanos) >= <u32>NANOS_IN_SECOND) return 0;

  Output.byte(Char.Quote);
  const isTimestamp = Word.get(type, TypeWord.Form) === Form.Timestamp;
  if (isTimestamp) {
    if (seconds < START_OF_YEAR_1 || seconds > END_OF_YEAR_9999 || nanos < 0) return 0;
    writeClock(seconds);
  } else {
    if (<u64>abs(seconds) > <u64>TEN_THOUSAND_YEARS) return 0;
    if (seconds < 0 || nanos < 0) {
      if (seconds > 0 || nanos > 0) return 0;
      Output.byte(Char.Minus);
    }
    Output.at = writeUnsigned(Output.at, abs(seconds));
  }
  writeFraction(abs(nanos));
  Output.byte(isTimestamp ? Char.UpperZ : Char.S);
  Output.byte(Char.Quote);
  return end;
}
