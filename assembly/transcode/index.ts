/**
 * The transcoder. Like the kernel, it has no managed objects and no imports, and does not trap on bad input.
 *
 * It words no error. What it writes is just what decoding and encoding would give, and if it is not sure, it declines.
 */

import { Gap, Mode, Outcome, Place } from "../../packages/runtime/src/abi/transcoder";
import { Call, Output, startCall } from "./call";
import { readMessage } from "./from-json";
import { Layout } from "./layout";
import { mayParseTooLarge } from "./parsed-size";
import { Json } from "./syntax";
import { writeMessage } from "./to-json";
import { isAscii, isUtf8 } from "./unicode";

export { addName } from "./names";
export { hasReplacement, isUtf8, toUtf16 } from "./unicode";

const BYTE_ORDER_MARK: u32 = 0xbfbbef;

/**
 * Writes the message from `start` to `end` as JSON, `Gap.AfterInput` further on. Returns its end, or an `Outcome`.
 *
 * Strings are copied unchecked. Each stands between quotes, so they are valid UTF-8 just if the whole is, and the
 * caller must see to that with `isUtf8` or `toUtf16` unless `Place.IsAscii` is set.
 */
export function toJson(
  type: usize,
  start: usize,
  end: usize,
  ceiling: usize,
  modes: u32,
  maxDepth: i32,
  budget: f64,
  indent: u32,
): usize {
  startCall(end, ceiling, modes, budget);
  Layout.reset(indent);
  if (Output.lacks(0) || !writeMessage(type, start, end, 0, maxDepth)) return Call.outcome;
  store<u32>(Place.IsAscii, u32(isAscii(end + Gap.AfterInput, Output.at)));
  return Call.budget < 0 ? <usize>Outcome.Declined : Output.at;
}

/** The reverse, for JSON in UTF-8. */
export function fromJson(
  type: usize,
  start: usize,
  end: usize,
  ceiling: usize,
  modes: u32,
  maxDepth: i32,
  budget: f64,
  maxDecodedBytes: f64,
): usize {
  startCall(end, ceiling, modes, budget);
  if (Output.lacks(0)) return Outcome.Full;
  // No token holds a zero byte, so these stop every loop, and none needs to know the end.
  v128.store(end, i8x16.splat(0));
  if (mayParseTooLarge(start, end, <i64>maxDecodedBytes)) return Outcome.Declined;
  if (!Call.has(Mode.WellFormed) && !isUtf8(start, end)) return Outcome.Declined;
  if ((load<u32>(start) & 0xffffff) === BYTE_ORDER_MARK) start += 3;
  const position = readMessage(type, Json.skipBlanks(start), maxDepth);
  if (!position) return Call.outcome;
  return Json.skipBlanks(position) === end && Call.budget >= 0 ? Output.at : <usize>Outcome.Declined;
}
