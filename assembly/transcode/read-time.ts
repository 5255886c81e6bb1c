/** `Timestamp` and `Duration`, from JSON to the wire. */

import {
  dateOf,
  dayOf,
  END_OF_YEAR_9999,
  EPOCH_DAY,
  NANOS_IN_SECOND,
  SECONDS_IN_DAY,
  START_OF_YEAR_1,
  TEN_THOUSAND_YEARS,
} from "./calendar";
import { Output } from "./call";
import { Char, Chars } from "./char";
import { Wire } from "./wire";

const SECONDS_TAG: u32 = 0x08;
const NANOS_TAG: u32 = 0x10;

/** Out of range for every part of a time. */
const NO_PAIR: u32 = 100;

/** The number of two digits at `position`. */
function pairAt(position: usize): u32 {
  const tens = Chars.digitAt(position);
  const ones = Chars.digitAt(position + 1);
  return tens < 10 && ones < 10 ? tens * 10 + ones : NO_PAIR;
}

function pairAfter(position: usize, mark: Char): u32 {
  return Chars.at(position) === mark ? pairAt(position + 1) : NO_PAIR;
}

/** What `readFraction` has read. */
let nanos = 0;

function readFraction(position: usize): usize {
  nanos = 0;
  if (Chars.at(position) !== Char.Point) return position;
  const first = ++position;
  for (let unit = NANOS_IN_SECOND / 10; unit && Chars.digitAt(position) < 10; unit /= 10) {
    nanos += unit * Chars.digitAt(position++);
  }
  return position > first ? position : 0;
}

/** Writes the fields, if the string ends at `position`. */
function finish(position: usize, seconds: i64): usize {
  if (seconds) {
    Output.byte(SECONDS_TAG);
    Wire.write(seconds);
  }
  if (nanos) {
    Output.byte(NANOS_TAG);
    Wire.write(<i64>nanos);
  }
  return Chars.at(position) === Char.Quote ? position + 1 : 0;
}

/** The first 20 characters have fixed places, and are read before any is tested. `Gap.AfterInput` allows that. */
export function readTimestamp(position: usize): usize {
  const century = pairAfter(position, Char.Quote);
  const inCentury = pairAt(position + 3);
  const month = pairAfter(position + 5, Char.Minus);
  const dayInMonth = pairAfter(position + 8, Char.Minus);
  const hours = pairAfter(position + 11, Char.UpperT);
  const minutes = pairAfter(position + 14, Char.Colon);
  const inMinute = pairAfter(position + 17, Char.Colon);
  if (century > 99 || inCentury > 99 || month - 1 > 11 || dayInMonth - 1 > 30) return 0;
  if (hours > 23 || minutes > 59 || inMinute > 59) return 0;
  const day = dayOf(century * 100 + inCentury, month, dayInMonth);
  // A day that its month lacks has fallen into the next.
  if (dayInMonth > 28 && dateOf(day) % 100 !== dayInMonth) return 0;
  let seconds = (<i64>day - EPOCH_DAY) * SECONDS_IN_DAY + <i64>(hours * 3600 + minutes * 60 + inMinute);

  position = readFraction(position + 20);
  if (!position) return 0;
  const zone = Chars.at(position++);
  if (zone !== Char.UpperZ) {
    const zoneHours = pairAt(position);
    const zoneMinutes = pairAfter(position + 2, Char.Colon);
    if ((zone !== Char.Plus && zone !== Char.Minus) || zoneHours > 23 || zoneMinutes > 59) return 0;
    const offset = <i64>(zoneHours * 3600 + zoneMinutes * 60);
    seconds += zone === Char.Plus ? -offset : offset;
    position += 5;
  }
  return seconds < START_OF_YEAR_1 || seconds > END_OF_YEAR_9999 ? 0 : finish(position, seconds);
}

export function readDuration(position: usize): usize {
  if (Chars.at(position++) !== Char.Quote) return 0;
  const isNegative = Chars.at(position) === Char.Minus;
  position += usize(isNegative);
  if (Chars.digitAt(position) > 9) return 0;
  let seconds: i64 = 0;
  while (Chars.digitAt(position) < 10) {
    seconds = seconds * 10 + <i64>Chars.digitAt(position++);
    if (seconds > TEN_THOUSAND_YEARS) return 0;
  }
  position = readFraction(position);
  if (!position || Chars.at(position) !== Char.S) return 0;
  if (isNegative) nanos = -nanos;
  return finish(position + 1, isNegative ? -seconds : seconds);
}
