/** `Timestamp` and `Duration`: their ranges, and their counterparts in JavaScript. */

import { classOf, fieldsOf, type Input, toInt64 } from "@wiretable/runtime";

/** A `Timestamp` or a `Duration`. A type takes it in `encode` whatever its options. */
export interface SecondsAndNanos {
  seconds: bigint;
  nanos: number;
}

/** A time with its seconds as a number, which holds any valid count of seconds exactly. */
export interface Time {
  seconds: number;
  nanos: number;
}

const NANOS_PER_SECOND = 1e9;
const NANOS_PER_MILLI = 1e6;

const enum Seconds {
  StartOfYear1 = -62135596800,
  EndOfYear9999 = 253402300799,
  TenThousandYears = 315576000000,
}

/** The nanos of a `Timestamp` are never negative, even before 1970. */
export function isTimestamp({ seconds, nanos }: Time): boolean {
  return seconds >= Seconds.StartOfYear1 && seconds <= Seconds.EndOfYear9999 && nanos >= 0 && nanos < NANOS_PER_SECOND;
}

/** The seconds and the nanos of a `Duration` have the same sign. */
export function isDuration({ seconds, nanos }: Time): boolean {
  return Math.abs(seconds) <= Seconds.TenThousandYears && Math.abs(nanos) < NANOS_PER_SECOND && seconds * nanos >= 0;
}

function timeOf(message: unknown, name: string, isValid: (time: Time) => boolean): Time {
  const fields = fieldsOf(message, ["seconds", "nanos"]);
  const seconds = toInt64(fields?.seconds ?? 0);
  const nanos = fields?.nanos ?? 0;
  if (!fields || seconds === undefined || !Number.isInteger(nanos)) {
    throw new TypeError(`expected a ${name}: an object with whole seconds and nanos`);
  }
  const time = { seconds: Number(seconds), nanos: nanos as number };
  if (!isValid(time)) throw new RangeError(`${seconds} seconds and ${nanos} nanos are not a valid ${name}`);
  return time;
}

export function timestampFromDate(date: Date): SecondsAndNanos {
  if (classOf(date) !== "Date") throw new TypeError(`expected a Date, got ${classOf(date)}`);
  const seconds = Math.floor(date.getTime() / 1000);
  const nanos = (date.getTime() - seconds * 1000) * NANOS_PER_MILLI;
  if (!isTimestamp({ seconds, nanos })) throw new RangeError("a Timestamp is a valid date in the years 1 to 9999");
  return { seconds: BigInt(seconds), nanos };
}

/** Returns the millisecond in which the time falls. */
export function timestampToDate(timestamp: Input<SecondsAndNanos>): Date {
  const { seconds, nanos } = timeOf(timestamp, "Timestamp", isTimestamp);
  return new Date(seconds * 1000 + Math.floor(nanos / NANOS_PER_MILLI));
}

/** A fraction is kept to the nearest nanosecond. */
export function durationFromMillis(millis: number): SecondsAndNanos {
  if (typeof millis !== "number") throw new TypeError(`expected a number, got ${classOf(millis)}`);
  const rest = millis % 1000;
  const restInNanos = Math.sign(rest) * Math.round(Math.abs(rest) * NANOS_PER_MILLI);
  // Rounding may make the rest a whole second.
  const seconds = Math.round((millis - rest) / 1000) + Math.trunc(restInNanos / NANOS_PER_SECOND);
  const nanos = (restInNanos % NANOS_PER_SECOND) | 0;
  if (!isDuration({ seconds, nanos })) throw new RangeError(`a Duration is at most 10,000 years, got ${millis} ms`);
  return { seconds: BigInt(seconds), nanos };
}

/** What is less than a millisecond becomes a fraction. */
export function durationToMillis(duration: Input<SecondsAndNanos>): number {
  const { seconds, nanos } = timeOf(duration, "Duration", isDuration);
  return seconds * 1000 + nanos / NANOS_PER_MILLI;
}
