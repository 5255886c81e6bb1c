/**
 * Days and dates in the Gregorian calendar. Years are taken to start in March, so that a leap day comes last, and are
 * counted from 400 years before year 0, so that no number is negative.
 */

export const SECONDS_IN_DAY: i64 = 86400;
export const NANOS_IN_SECOND: i32 = 1_000_000_000;

/** The range of a `Timestamp`, and of a `Duration`. */
export const START_OF_YEAR_1: i64 = -62135596800;
export const END_OF_YEAR_9999: i64 = 253402300799;
export const TEN_THOUSAND_YEARS: i64 = 315576000000;

const DAYS_IN_400_YEARS: u32 = 146097;
const DAYS_IN_4_YEARS: u32 = 1461;

/** The day of 1 January 1970. */
export const EPOCH_DAY: i64 = 719468 + <i64>DAYS_IN_400_YEARS;

/** Five months from March or from August have 153 days. */
function daysBefore(monthFromMarch: u32): u32 {
  return (monthFromMarch * 153 + 2) / 5;
}

export function dayOf(year: u32, month: u32, day: u32): u32 {
  const years = year + 400 - u32(month <= 2);
  return years * 365 + years / 4 - years / 100 + years / 400 + daysBefore((month + 9) % 12) + day - 1;
}

/** The date as the decimal number YYYYMMDD. */
export function dateOf(day: u32): u32 {
  const quarters = day * 4 + 3;
  const inCentury = (quarters % DAYS_IN_400_YEARS) | 3;
  const years = (quarters / DAYS_IN_400_YEARS) * 100 + inCentury / DAYS_IN_4_YEARS;
  const inYear = (inCentury % DAYS_IN_4_YEARS) >> 2;
  const monthFromMarch = (inYear * 5 + 2) / 153;
  const month = ((monthFromMarch + 2) % 12) + 1;
  return (years - 400 + u32(month <= 2)) * 10000 + month * 100 + inYear - daysBefore(monthFromMarch) + 1;
}
