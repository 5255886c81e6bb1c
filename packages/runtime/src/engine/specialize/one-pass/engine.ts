/**
 * The specialized js tier: for each type, a decoder and an encoder that go between bytes and objects in one pass. They
 * know well-formed input, and decline the rest. Nothing here imports the kernel.
 */

import { elementsOf, entriesOf, isPlain, type Message, put, putEntry } from "../../../message/object";
import { emptyValue, isZero, newTyped, toTyped } from "../../../message/property";
import { unknownFields } from "../../../message/unknown";
import { blankOf } from "../../../table/blank";
import { childOf } from "../../../table/lower";
import type { Table } from "../../../table/table";
import { renewEmptyBytes } from "../../../wire/bytes";
import { Fault } from "../../../wire/reader";
import { type Engine, Miss, type Output } from "../../shared/engine";
import { DECLINED, decline, REJECTED, reject } from "../../shared/signals";
import { readable } from "../../shared/walk";
import { make } from "../factory";
import type { OnePassHelpers } from "../source/helpers";
import { Room } from "../source/room";
import { halves, int64, SMALL_BIGINTS, uint64 } from "./halves";
import { countVarints, input, readBytes, readLength, readVarint, readVarint64, skipField } from "./input";
import { readKey } from "./keys";
import {
  OVERFLOW,
  output,
  overflow,
  writeBytes,
  writeString,
  writeUnknown,
  writeVarint,
  writeVarint64,
} from "./output";
import { BufferBytes } from "./sizes";
import { readOwnString, readString } from "./strings";
import { joinUnknown, keepUnknown } from "./unknown";

// biome-ignore format: a list of names reads best in few lines
const HELPERS: OnePassHelpers = {
  blankOf, childOf, put, emptyValue, isZero, unknownFields, isPlain, readable, reject, decline,
  halves, int64, uint64, SMALL_BIGINTS,
  input, decoderOf, readVarint, readVarint64, readLength, countVarints, readString, readOwnString, readKey,
  readBytes, skipField, keepUnknown, joinUnknown, putEntry, newTyped, toTyped,
  output, encoderOf, overflow, writeVarint, writeVarint64, writeString, writeBytes, writeUnknown,
  elementsOf, entriesOf,
};

/** Reads the fields from `at` up to `end`, or for a group up to `endTag`. */
type Decoder = (at: number, end: number, depth: number, endTag: number) => Message;

/** Writes the fields of `message` before `at`, and returns where they start. */
type Encoder = (message: unknown, at: number, depth: number) => number;

function decoderOf(table: Table): Decoder {
  table.decoder ??= make(table, "decoder", HELPERS) ?? decline;
  return table.decoder as Decoder;
}

function encoderOf(table: Table): Encoder {
  table.encoder ??= make(table, "encoder", HELPERS) ?? decline;
  return table.encoder as Encoder;
}

/** The budget is kept a small integer. A message that is estimated at more is declined. */
const LARGEST_BUDGET = 0x3fffffff;

/** What the limit leaves for the fields of a message, before its length is taken off. */
function budgetOf({ settings, cost }: Table): number {
  return Math.max(Math.min(settings.maxDecodedBytes, LARGEST_BUDGET) - cost, -1) | 0;
}

/** Decodes `start` to `end` of what is loaded. */
function decodeLoaded(decoder: Decoder, start: number, end: number, depth: number, budget: number): Message | Miss {
  input.budget = budget - (end - start);
  try {
    return decoder(start, end, depth, 0);
  } catch (error) {
    if (error === DECLINED || error instanceof Fault) return Miss.Declined;
    input.release();
    throw error;
  }
}

function decodeMany(table: Table, bytes: Uint8Array, bounds: readonly number[], longest: number): (Message | Miss)[] {
  const decoder = decoderOf(table);
  const messages: (Message | Miss)[] = new Array(bounds.length / 2).fill(Miss.Declined);
  if (decoder === decline) return messages;
  const last = bounds[bounds.length - 1];
  const { maxDepth } = table.settings;
  const budget = budgetOf(table);
  let loadedEnd = -1;
  for (let index = 0; index < messages.length; index++) {
    const start = bounds[index * 2];
    const end = bounds[index * 2 + 1];
    if (end - start > longest) continue;
    if (end > loadedEnd) {
      loadedEnd = Math.max(end, Math.min(start + BufferBytes.First, last));
      input.load(bytes, start, loadedEnd);
    }
    renewEmptyBytes();
    messages[index] = decodeLoaded(decoder, start - input.offset, end - input.offset, maxDepth, budget);
  }
  input.release();
  return messages;
}

/** Runs `write` in a buffer of at least `size` bytes, and again in larger ones, up to `largest`. */
function encode(table: Table, write: Encoder, value: unknown, size: number, largest: number): Output | undefined {
  if (output.busy) return undefined;
  output.busy = true;
  try {
    for (;;) {
      if (size > output.end) output.allocate(size);
      const { u8, view, end } = output;
      try {
        return { bytes: u8, view, start: write(value, end, table.settings.maxDepth), end };
      } catch (error) {
        // Only the reference is sure to pass every value through the forms' own `fieldsOf`, which may mend it.
        if (error === DECLINED || (error === REJECTED && table.input)) return undefined;
        if (error !== OVERFLOW) throw error;
      }
      if (output.wanted > largest) return undefined;
      size = Math.min(Math.max(output.wanted, end * 4), largest);
    }
  } finally {
    output.busy = false;
    if (output.end > BufferBytes.Kept) output.allocate(BufferBytes.First);
  }
}

/** It declines a message of more than `longest` bytes, though it may write one that fits its buffer. */
export function onePassEngine(table: Table, reason: string, longest: number = BufferBytes.Largest): Engine {
  const { maxBytes, maxDepth } = table.settings;
  const budget = budgetOf(table);
  const largest = Math.min(maxBytes + Room.Guard, longest);
  /** That of the last output and some more, so that a run of large messages does not overflow each time. */
  let expected = 0;

  /** Each message of a batch after its length. */
  const writeMany: Encoder = (values, at, depth) => {
    const encoder = encoderOf(table);
    for (let index = (values as unknown[]).length - 1; index >= 0; index--) {
      const start = encoder((values as unknown[])[index], at, depth);
      if (at - start > maxBytes) decline();
      at = writeVarint(output.view, start, at - start);
    }
    return at;
  };

  return {
    info: { name: "js", specialized: true, reason },
    decode(bytes) {
      const decoder = decoderOf(table);
      const { length } = bytes;
      if (decoder === decline || length > longest) return Miss.Declined;
      input.load(bytes, 0, length);
      const message = decodeLoaded(decoder, 0, length, maxDepth, budget);
      input.release();
      return message;
    },
    encode(value) {
      const result = encode(table, encoderOf(table), value, expected, largest);
      if (result) expected = Math.min(((result.end - result.start) * 1.25 + Room.Guard) | 0, largest);
      return result;
    },
    decodeMany: (bytes, bounds) => decodeMany(table, bytes, bounds, longest),
    encodeMany(values) {
      try {
        return encode(table, writeMany, values, 0, BufferBytes.Largest);
      } catch (error) {
        // One by one, the codec finds which message is wrong, or too deep for the stack.
        if (error === REJECTED || error instanceof RangeError) return undefined;
        throw error;
      }
    },
  };
}
