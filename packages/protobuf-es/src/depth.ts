/**
 * How deep messages may nest. `maxDepth` counts as upb does, with a map entry as a level. protobuf-es's `recursionLimit`
 * counts the outermost message and no entry, so through maps, as in a `Struct`, it lets in up to twice as many levels.
 */

import type { MessageOutline } from "@wiretable/runtime";
import { MAX_INT32, show } from "@wiretable/runtime/message";
import { Reader, WireType } from "@wiretable/runtime/wire";

/** protobuf-es's default. */
const RECURSION_LIMIT = 100;

/** Neither protobuf-es nor upb in Python limits what it writes. This stops a cycle, and fits the stack on every tier. */
const WRITTEN_DEPTH = 500;

function levelsOf(recursionLimit = RECURSION_LIMIT): number {
  if (recursionLimit >= 1) return Math.min(Math.floor(recursionLimit), MAX_INT32 >> 1);
  throw new TypeError(`option "recursionLimit" must be 1 or more, got ${show(recursionLimit)}`);
}

/** The `maxDepth` that lets in nothing past the limit. With no limit given it is the default, which is upb's. */
export const depthToRead = (recursionLimit?: number): number | undefined =>
  recursionLimit === undefined ? undefined : levelsOf(recursionLimit) - 1;

/** The `maxDepth` that lets in everything within the limit. */
export const depthAround = (recursionLimit?: number): number => 2 * levelsOf(recursionLimit);

/** The `maxDepth` that writes whatever can have been read. */
export const depthToWrite = (recursionLimit?: number): number => Math.max(depthAround(recursionLimit), WRITTEN_DEPTH);

/** Passes a message or a group, below which `depth` more may open. Throws at a deeper one. */
function pass({ fields }: MessageOutline, reader: Reader, end: number, depth: number): void {
  reader.checkDepth(depth);
  while (reader.position < end) {
    const tag = reader.tag();
    if ((tag & 7) === WireType.EndGroup) return;
    const { message, delimited } = fields.find(({ number }) => number === tag >>> 3) ?? {};
    if (!message || (tag & 7) !== (delimited ? WireType.StartGroup : WireType.Delimited)) reader.skip(tag, depth);
    else pass(message, reader, delimited ? end : reader.delimited(), message.mapEntry ? depth : depth - 1);
  }
}

/** Whether an input is within the limit. It only measures: the answer for bad input may be either. */
export function nestsWithin(type: MessageOutline, bytes: Uint8Array, recursionLimit?: number): boolean {
  try {
    pass(type, new Reader(bytes), bytes.length, levelsOf(recursionLimit) - 1);
    return true;
  } catch {
    return false;
  }
}
