/** The entry of the debug transcoder, which traps at any access outside the memory of the call. See ../debug.ts. */

import { Gap, MemberWord, Place, TypeWord } from "../../packages/runtime/src/abi/transcoder";
import { Word } from "../words";
import { Char } from "./char";
import { toUtf16 as convert, fromJson as read, toJson as write } from "./index";
import { addName as add } from "./names";
import { FIELD_BYTES, Text } from "./tables";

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

/** Outside its own room, a call writes only `Place.IsAscii`, a type's `IsUnordered` and `FirstKey`, and a field's `NextKey`. */
export function checkStore(address: usize, size: usize): void {
  if (address >= writeStart && <u64>address + size <= <u64>writeEnd) return;
  const isAllowed =
    address === <usize>Place.IsAscii ||
    isType(address - TypeWord.IsUnordered * 4) ||
    isType(address - TypeWord.FirstKey * 4) ||
    isField(address - MemberWord.NextKey * 4);
  if (size !== 4 || !isAllowed) unreachable();
}

function isInTables(address: usize): bool {
  return address >= <usize>Place.Tables && address < inputStart && !(address & 3);
}

/** Known by the order in which the tables are installed: the dictionary of a type comes right after its fields. */
function isType(address: usize): bool {
  if (!isInTables(address)) return false;
  const first = <usize>Word.get(address, TypeWord.Fields);
  const count = Word.get(address, TypeWord.FieldCount);
  const names = <usize>Word.get(address, TypeWord.Names);
  return first > address && isInTables(names) && names === first + count * FIELD_BYTES && (!count || isField(first));
}

/** Likewise, the second label of a field comes right after its first, which starts with a comma. */
function isField(address: usize): bool {
  if (!isInTables(address)) return false;
  const label = <usize>Word.get(address, MemberWord.JsonLabel);
  if (!isInTables(label) || load<u8>(Text.bytes(label)) !== <u8>Char.Comma) return false;
  return Word.get(address, MemberWord.ProtoLabel) === Text.bytes(label) + ((Text.size(label) + 3) & ~3);
}
