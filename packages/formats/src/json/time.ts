/** `Timestamp` and `Duration` as JSON strings. The parsers give undefined for what is malformed or out of range. */

import { isTimestamp, type Time } from "@wiretable/runtime/message";
import { isDuration } from "../wkt/time";
import { Char } from "./char";
import type { TextBuffer } from "./text-buffer";

const TIMESTAMP = /^(\d{4}-\d\d-(\d\d)T\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))$/;
const DURATION = /^(-?)(\d+)(?:\.(\d{1,9}))?s$/;

const nanosOf = (fraction = ""): number => Number(fraction.padEnd(9, "0"));

/** With 0, 3, 6 or 9 digits. */
function writeFraction(buffer: TextBuffer, nanos: number): void {
  if (!nanos) return;
  buffer.char(Char.Point);
  if (nanos % 1e3) buffer.digits(nanos, 9);
  else if (nanos % 1e6) buffer.digits(nanos / 1e3, 6);
  else buffer.digits(nanos / 1e6, 3);
}

export function parseTimestamp(text: string): Time | undefined {
  const match = TIMESTAMP.exec(text);
  if (!match) return undefined;
  const [, clock, day, fraction, sign, hours, minutes] = match;
  const date = new Date(`${clock}Z`);
  // A `Date` takes 30 February and 24:00, and moves on to a later day.
  if (date.getUTCDate() !== Number(day)) return undefined;
  const offset = sign ? Number(sign + hours) * 3600 + Number(sign + minutes) * 60 : 0;
  const time = { seconds: date.getTime() / 1000 - offset, nanos: nanosOf(fraction) };
  return isTimestamp(time) ? time : undefined;
}

/** Part by part, since `toISOString` takes several times as long. */
export function writeTimestamp(buffer: TextBuffer, { seconds, nanos }: Time): void {
  const date = new Date(seconds * 1000);
  const part = (before: Char, value: number, width: number): void => {
    buffer.char(before);
    buffer.digits(value, width);
  };
  part(Char.Quote, date.getUTCFullYear(), 4);
  part(Char.Minus, date.getUTCMonth() + 1, 2);
  part(Char.Minus, date.getUTCDate(), 2);
  part(Char.T, date.getUTCHours(), 2);
  part(Char.Colon, date.getUTCMinutes(), 2);
  part(Char.Colon, date.getUTCSeconds(), 2);
  writeFraction(buffer, nanos);
  buffer.ascii('Z"');
}

export function parseDuration(text: string): Time | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction] = match;
  const time = { seconds: Number(sign + whole), nanos: sign ? 0 - nanosOf(fraction) : nanosOf(fraction) };
  return isDuration(time) ? time : undefined;
}

export function writeDuration(buffer: TextBuffer, { seconds, nanos }: Time): void {
  buffer.ascii(seconds < 0 || nanos < 0 ? '"-' : '"');
  buffer.integer(Math.abs(seconds));
  writeFraction(buffer, Math.abs(nanos));
  buffer.ascii('s"');
}
