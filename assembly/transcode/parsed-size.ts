/** The two steps refuse JSON that would be too large once parsed. The transcoder parses nothing, but must agree. */

import { ParsedCost } from "../../packages/runtime/src/abi/transcoder";
import { Char } from "./char";

function countOf(block: v128, char: Char): i32 {
  return popcnt(i8x16.bitmask(i8x16.eq(block, i8x16.splat(<i8>char))));
}

/** Counts no less than `checkParsedSize`: it takes every key for a new one, and does not know a string from the rest. */
export function mayParseTooLarge(start: usize, end: usize, maxDecodedBytes: i64): bool {
  let budget = max(maxDecodedBytes, <i64>ParsedCost.Free);
  if (<i64>(end - start) * ParsedCost.MostPerCharacter <= budget) return false;
  for (let at = start; at < end; at += 16) {
    const block = v128.load(at);
    budget -=
      (countOf(block, Char.OpenBrace) + countOf(block, Char.OpenBracket)) * ParsedCost.Container +
      countOf(block, Char.Comma) * ParsedCost.Value +
      countOf(block, Char.Quote) * (ParsedCost.String / 2) +
      countOf(block, Char.Colon) * (ParsedCost.NewKey - ParsedCost.String);
  }
  return budget < 0;
}
