/** One call of a one-pass decoder or encoder, with the buffers made ready before it and released after it. */

import type { Message } from "../../message/object";
import type { Table } from "../../table/table";
import { Fault } from "../../wire/reader";
import type { Output } from "../shared/engine";
import { DECLINED, decline, isStackOverflow } from "../shared/signals";
import { input } from "./input";
import { output } from "./output";
import { BufferBytes } from "./sizes";

/** Reads the fields from `at` up to `end`, or for a group up to `endTag`. */
export type Decoder = (at: number, end: number, depth: number, endTag: number) => Message;

/** Writes the fields of `message` before `at`, and returns where they start. */
export type Encoder = (message: unknown, at: number, depth: number) => number;

/** The budget is kept a small integer. A message that is estimated at more is declined. */
const LARGEST_BUDGET = 0x3fffffff;

/** What the limit leaves for the fields of a message, before its length is taken off. */
export function budgetOf({ settings, cost }: Pick<Table, "settings" | "cost">): number {
  return Math.max(Math.min(settings.maxDecodedBytes, LARGEST_BUDGET) - cost, -1) | 0;
}

/** For what a decoder has thrown. Returns if that leaves the input to another engine. */
export function endDecode(error: unknown): undefined {
  if (error === DECLINED || error instanceof Fault || isStackOverflow(error)) return;
  input.release();
  throw error;
}

/** The same for an encoder. */
export function endEncode(error: unknown): undefined {
  if (error !== DECLINED) throw error;
}

/** Decodes `start` to `end` of what is loaded. */
export function decodeLoaded(
  decoder: Decoder,
  start: number,
  end: number,
  depth: number,
  budget: number,
): Message | undefined {
  input.budget = budget - (end - start);
  try {
    return decoder(start, end, depth, 0);
  } catch (error) {
    return endDecode(error);
  }
}

/** Decodes all of `bytes`. `decoder` is `decline` for a type that has none. */
export function decodeWhole(decoder: Decoder, bytes: Uint8Array, depth: number, budget: number): Message | undefined {
  if (decoder === decline) return undefined;
  const { length } = bytes;
  input.load(bytes, 0, length);
  const message = decodeLoaded(decoder, 0, length, depth, budget);
  input.release();
  return message;
}

/** Runs `write` in a buffer of at least `size` bytes. If that is too small, it declines and sets `output.wanted`. */
export function tryToWrite(maxDepth: number, write: Encoder, value: unknown, size: number): Output | undefined {
  output.busy = true;
  output.wanted = 0;
  try {
    if (size > output.end) output.allocate(size);
    const { u8, view, end } = output;
    return { bytes: u8, view, start: write(value, end, maxDepth), end };
  } catch (error) {
    return endEncode(error);
  } finally {
    output.busy = false;
    if (output.end > BufferBytes.Kept) output.allocate(BufferBytes.First);
  }
}
