/** `Timestamp`: its range, and its `Date`. */

import { classOf } from "../wire/bytes";
import { isPlain } from "./object";

/** A time with its seconds as a number, which holds any valid count of seconds exactly. */
export type Time = { seconds: number; nanos: number };

const enum Seconds {
  StartOfYear1 = -62135596800,
  EndOfYear9999 = 253402300799,
}

export const enum Nanos {
  PerMilli = 1e6,
  PerSecond = 1e9,
}

/** The nanos of a `Timestamp` are never negative, even before 1970. */
export function isTimestamp({ seconds, nanos }: Time): boolean {
  return seconds >= Seconds.StartOfYear1 && seconds <= Seconds.EndOfYear9999 && nanos >= 0 && nanos < Nanos.PerSecond;
}

export function isDate(value: unknown): value is Date {
  return value instanceof Date || classOf(value) === "Date";
}

/** The dates of Day.js, Moment, Luxon and Firestore have such a method, and no field `nanos`. */
export function isOtherDate(value: unknown): boolean {
  const date = Object(value);
  return !isPlain(date) && typeof (date.toDate ?? date.toJSDate) === "function" && !("nanos" in date);
}

export const OTHER_DATE = "; for another library's date, pass its toDate()";

/** Undefined for an invalid `Date`, and for one outside the years 1 to 9999. */
export function timeOfDate(date: Date): Time | undefined {
  const millis = date.getTime();
  const seconds = Math.floor(millis / 1000);
  const time = { seconds, nanos: ((millis - seconds * 1000) * Nanos.PerMilli) | 0 };
  return isTimestamp(time) ? time : undefined;
}

/** As `timeOfDate`, but a zero is unset, since some forms would write it. */
export function fieldsOfDate(date: Date): Partial<Time> | undefined {
  const time = timeOfDate(date);
  return time && { seconds: time.seconds || undefined, nanos: time.nanos || undefined };
}

/** The millisecond in which the time falls. Undefined unless it is a valid `Timestamp`. */
export function dateOfTime(time: Time): Date | undefined {
  return isTimestamp(time) ? new Date(time.seconds * 1000 + ((time.nanos / Nanos.PerMilli) | 0)) : undefined;
}

export const VALID_TIME = "a valid time in the years 1 to 9999";
