/** The messages that are open in a scan, as frames that grow down from the end of the arena. */

import { Status } from "../packages/runtime/src/abi/memory";
import { Arena, ceiling, fail } from "./arena";
import { Word } from "./words";

export const enum FrameWord {
  /** Null for an unknown group: that reads as a table with no fields, which drops unknown ones. */
  Table,
  Record,
  /** Where the message ends. For a group, where the message around it ends. */
  End,
  /** The tag that ends a group; 0 for a delimited message; `OUTERMOST` for the first frame. */
  EndTag,
  Size,
}

/** No end tag has this value. */
export const OUTERMOST: u32 = 1;

export const FRAME_BYTES: usize = FrameWord.Size * 4;

/** A frame below this is deeper than `maxDepth`. */
export let lowestFrame: usize = 0;

/** After `resetArena`. */
export function resetStack(maxDepth: u32): void {
  lowestFrame = <usize>max(<i64>ceiling - (<i64>maxDepth + 1) * FRAME_BYTES, 0);
}

export class Stack {
  /** A word of the innermost frame. */
  @inline static get(word: FrameWord): u32 {
    return Word.get(ceiling, word);
  }

  @inline static fill(frame: usize, table: usize, record: usize, end: usize, endTag: u32): void {
    Word.set(frame, FrameWord.Table, table);
    Word.set(frame, FrameWord.Record, record);
    Word.set(frame, FrameWord.End, end);
    Word.set(frame, FrameWord.EndTag, endTag);
  }
}

export function push(table: usize, record: usize, end: usize, endTag: u32): bool {
  const frame = ceiling - FRAME_BYTES;
  if (frame < lowestFrame) return false;
  Arena.setCeiling(frame);
  if (Arena.isOverdrawn()) return fail(Status.Unable) !== 0;
  Stack.fill(frame, table, record, end, endTag);
  return true;
}

export function pop(): void {
  Arena.setCeiling(ceiling + FRAME_BYTES);
}
