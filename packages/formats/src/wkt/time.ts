/** `Timestamp` and `Duration`: their ranges, and their counterparts in JavaScript. */

import type { Input } from "@wiretable/runtime";
import { dateOfTime, isDate, isTimestamp, Nanos, type Time, timeOfDate, toInt64 } from "@wiretable/runtime/message";
import { classOf } from "@wiretable/runtime/wire";
import { fieldsOrThrow } from "./fields";

/** A `google.protobuf.Timestamp` or `Duration`. `encode` takes it under any options. */
export interface SecondsAndNanos {
  /** Whole seconds: for a `Timestamp`, since the start of 1970 in UTC. */
  seconds: bigint;
  /** The rest, in nanoseconds. It is never negative in a `Timestamp`, and has the sign of the whole in a `Duration`. */
  nanos: number;
}

const TEN_THOUSAND_YEARS = 315576000000;

/** The seconds and the nanos of a `Duration` have the same sign. */
export function isDuration({ seconds, nanos }: Time): boolean {
  return Math.abs(seconds) <= TEN_THOUSAND_YEARS && Math.abs(nanos) < Nanos.PerSecond && seconds * nanos >= 0;
}

function timeOf(message: unknown, name: string, isValid: (time: Time) => boolean): Time {
  const expected = `expected a ${name}: an object with whole seconds and nanos`;
  const fields = fieldsOrThrow(message, ["seconds", "nanos"], expected);
  const seconds = toInt64(fields.seconds ?? 0);
  const nanos = fields.nanos ?? 0;
  if (seconds === undefined || !Number.isInteger(nanos)) throw new TypeError(expected);
  const time = { seconds: Number(seconds), nanos: nanos as number };
  if (!isValid(time)) throw new RangeError(`${seconds} seconds and ${nanos} nanos are not a valid ${name}`);
  return time;
}

/**
 * Converts a `Date` to a `google.protobuf.Timestamp`. `encode` also takes the `Date` itself.
 *
 * `nanos` counts forwards, also before 1970.
 *
 * @throws A `RangeError` if the date is invalid or outside the years 1 to 9999.
 */
export function timestampFromDate(date: Date): SecondsAndNanos {
  if (!isDate(date)) throw new TypeError(`expected a Date, got ${classOf(date)}`);
  const time = timeOfDate(date);
  if (!time) throw new RangeError("a Timestamp is a valid date in the years 1 to 9999");
  return { seconds: BigInt(time.seconds), nanos: time.nanos };
}

/**
 * Converts a `google.protobuf.Timestamp` to a `Date`, which drops what is less than a millisecond.
 *
 * @throws A `TypeError` unless it has whole seconds and nanos, and no other key; a `RangeError` if they are out of range.
 */
export function timestampToDate(timestamp: Input<SecondsAndNanos>): Date {
  return dateOfTime(timeOf(timestamp, "Timestamp", isTimestamp)) as Date;
}

/**
 * Converts milliseconds to a `google.protobuf.Duration`. A fraction is kept to the nearest nanosecond.
 *
 * `seconds` and `nanos` have the same sign.
 *
 * @throws A `RangeError` for `NaN`, and for more than 10,000 years either way.
 */
export function durationFromMillis(millis: number): SecondsAndNanos {
  if (typeof millis !== "number") throw new TypeError(`expected a number, got ${classOf(millis)}`);
  const rest = millis % 1000;
  const restInNanos = Math.sign(rest) * Math.round(Math.abs(rest) * Nanos.PerMilli);
  // Rounding may make the rest a whole second.
  const seconds = Math.round((millis - rest) / 1000) + Math.trunc(restInNanos / Nanos.PerSecond);
  const nanos = (restInNanos % Nanos.PerSecond) | 0;
  if (!isDuration({ seconds, nanos })) throw new RangeError(`a Duration is at most 10,000 years, got ${millis} ms`);
  return { seconds: BigInt(seconds), nanos };
}

/**
 * Converts a `google.protobuf.Duration` to milliseconds. What is less than one becomes a fraction.
 *
 * @throws A `TypeError` unless it has whole seconds and nanos, and no other key; a `RangeError` if they are out of range or differ in
 * sign.
 */
export function durationToMillis(duration: Input<SecondsAndNanos>): number {
  const { seconds, nanos } = timeOf(duration, "Duration", isDuration);
  return seconds * 1000 + nanos / Nanos.PerMilli;
}
