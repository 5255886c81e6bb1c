/**
 * The entry of the debug kernel, which traps at any access outside the memory that belongs to the call.
 *
 * scripts/build-debug-kernel.js puts a call of `checkLoad` or `checkStore` before every load and store outside this
 * file. So no access can be forgotten, and the other sources hold no trace of the checks.
 */

import { Address, Padding } from "../packages/runtime/src/abi/memory";
import { Arena, allocate, ceiling } from "./arena";
import { emit as emitTape } from "./emit";
import { scan as scanInput } from "./scan";

export { fingerprint, tooLargeAt } from "./index";

/** Two words of this follow each allocation. No input holds it, short of luck. */
const FENCE: u64 = 0x9e3779b97f4a7c15;

let isScanning = false;
let readStart: usize = 0;
let readEnd: usize = 0;
let writeStart: usize = 0;
let writeEnd: usize = 0;
let stackEnd: usize = 0;

/** Fills what the kernel has not written. It changes each time, so a result that depends on it does not repeat. */
let marker: u8 = 0;

function poison(start: usize, end: usize): void {
  marker += 37;
  for (let address = start; address < end; address++) store<u8>(address, marker);
}

export function scan(
  table: usize,
  start: usize,
  end: usize,
  limit: usize,
  maxDepth: i32,
  allowance: f64,
  shareStrings: bool,
): usize {
  isScanning = true;
  readStart = 0;
  readEnd = end + Padding.Bytes;
  writeStart = (readEnd + 7) & ~7;
  writeEnd = writeStart;
  stackEnd = limit;
  poison(end, writeStart);
  return scanInput(table, start, end, limit, maxDepth, allowance, shareStrings);
}

export function emit(tapeStart: usize, tapeEnd: usize, textEnd: usize, isAscii: bool, outputEnd: usize): usize {
  isScanning = false;
  readStart = tapeStart - Padding.Bytes;
  readEnd = textEnd;
  writeStart = textEnd;
  writeEnd = outputEnd;
  poison(writeStart, writeEnd);
  return emitTape(tapeStart, tapeEnd, textEnd, isAscii, outputEnd);
}

/** If the arena has grown since the last access, poisons the new block and puts a fence after it. */
function fenceNewBlock(): void {
  const top = Arena.take(0);
  if (top === writeEnd || Arena.isOverdrawn()) return;
  poison(writeEnd, top);
  writeEnd = top;
  if (!allocate(16)) return;
  store<u64>(top, FENCE);
  store<u64>(top, FENCE, 8);
  writeEnd += 16;
}

function isWithin(address: usize, size: usize, start: usize, end: usize): bool {
  return address >= start && <u64>address + size <= <u64>end;
}

function isInArena(address: usize, size: usize): bool {
  if (isWithin(address, size, ceiling, stackEnd)) return true;
  fenceNewBlock();
  if (!isWithin(address, size, writeStart, writeEnd)) return false;
  return load<u64>(address & ~7) !== FENCE && load<u64>((address + size - 1) & ~7) !== FENCE;
}

/** A scan reads the tables, the input with its padding, and the arena. An emit reads the tape and the text. */
export function checkLoad(address: usize, size: usize): void {
  if (isWithin(address, size, readStart, readEnd)) return;
  if (!isScanning || !isInArena(address, size)) unreachable();
}

/** A scan writes the head of the page list, the scratch area and the arena. An emit writes only the output. */
export function checkStore(address: usize, size: usize): void {
  const isAllowed = isScanning
    ? isWithin(address, size, Address.FirstPage, Address.Tables) || isInArena(address, size)
    : isWithin(address, size, writeStart, writeEnd);
  if (!isAllowed) unreachable();
}
