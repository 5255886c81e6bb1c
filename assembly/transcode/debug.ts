/** The entry of the debug transcoder, which traps at any access outside the memory of the call. See ../debug.ts. */

import { Gap, Place, TypeWord } from "../../packages/runtime/src/abi/transcoder";
import { toUtf16 as convert } from "../utf8";
import { fromJson as read, toJson as write } from "./index";
import { addName as add } from "./names";

export { hasReplacement, isUtf8 } from "./index";

let inputStart: usize = 0;
let writeStart: usize = 0;
let writeEnd: usize = 0;
/** `hasReplacement` runs before its call is known, so between calls any address may be read. */
let isInCall = false;

/** Fills what the call has not written. It changes each time, so a result that depends on it does not repeat. */
let marker: u8 = 0;

/** Enough for the inputs of a fuzzer, and little enough to fill each time. */
const MOST_POISONED: usize = 4096;

function poison(start: usize, end: usize): void {
  for (let address = start; address < end; address++) store<u8>(address, marker);
}

function begin(start: usize, firstWritten: usize, end: usize, ceiling: usize): void {
  isInCall = true;
  inputStart = start;
  writeStart = firstWritten;
  writeEnd = ceiling;
  marker += 37;
  poison(end, min(ceiling, end + MOST_POISONED));
}

function finish(result: usize): usize {
  isInCall = false;
  return result;
}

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
  begin(start, end + Gap.AfterInput, end, ceiling);
  return finish(write(type, start, end, ceiling, modes, maxDepth, budget, indent));
}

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
  begin(start, end, end, ceiling);
  return finish(read(type, start, end, ceiling, modes, maxDepth, budget, maxDecodedBytes));
}

export function toUtf16(target: usize, source: usize, end: usize): usize {
  begin(0, target, target, target + ((end - source) << 1) + Gap.AfterOutput);
  return finish(convert(target, source, end));
}

export function addName(dictionary: usize, name: usize, value: u32): void {
  writeStart = dictionary + 4;
  writeEnd = writeStart + (load<u32>(dictionary) + 1) * 8;
  add(dictionary, name, value);
}

export function checkLoad(address: usize, size: usize): void {
  if (isInCall && <u64>address + size > <u64>writeEnd) unreachable();
}

/** Outside its own room, a call writes two words: `Place.IsAscii`, and `TypeWord.IsUnordered` where that is 0 or 1. */
export function checkStore(address: usize, size: usize): void {
  if (address >= writeStart && <u64>address + size <= <u64>writeEnd) return;
  const isInTables = address >= <usize>Place.Tables + TypeWord.IsUnordered * 4 && address < inputStart;
  if (size !== 4 || !(address === <usize>Place.IsAscii || (isInTables && load<u32>(address) <= 1))) unreachable();
}
