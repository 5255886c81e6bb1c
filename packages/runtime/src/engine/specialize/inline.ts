/**
 * The specialized js tier: for each type, a decoder and an encoder that go between bytes and objects in one pass. They
 * know well-formed input, and decline the rest. Nothing here imports the kernel.
 */

import { elementsOf, entriesOf, put, putEntry } from "../../message/object";
import { emptyValue, isZero, newTyped, toTyped } from "../../message/property";
import { unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import { childOf } from "../../table/lower";
import { lowMask } from "../../table/ops";
import type { Table } from "../../table/table";
import { renewEmptyBytes } from "../../wire/bytes";
import type { Part } from "../generator/factory-source";
import type { OnePassHelpers } from "../generator/helpers";
import {
  budgetOf,
  type Decoder,
  decodeLoaded,
  decodeWhole,
  type Encoder,
  endDecode,
  endEncode,
  tryToWrite,
} from "../one-pass/calls";
import { halves, int64, SMALL_BIGINTS, uint64 } from "../one-pass/halves";
import { countVarints, input, readBytes, readLength, readVarint, readVarint64, skipField } from "../one-pass/input";
import { readKey } from "../one-pass/keys";
import { Margin } from "../one-pass/margins";
import {
  output,
  overflow,
  writeBytes,
  writeLenientString,
  writeString,
  writeUnknown,
  writeVarint,
  writeVarint64,
} from "../one-pass/output";
import { BufferBytes } from "../one-pass/sizes";
import { readOwnString, readString } from "../one-pass/strings";
import { joinUnknown, keepUnknown } from "../one-pass/unknown";
import { blankOf } from "../shared/blank";
import type { Engine, Output } from "../shared/engine";
import { checkKeyCount, isPolluted, readable, reading } from "../shared/reading";
import { decline, isStackOverflow, REJECTED, reject } from "../shared/signals";
import { make } from "./factory";

export const makeOnePass = <Made>(table: Table, part: Part): Made | undefined => make(table, part, HELPERS);

const decoderOf = /* @__PURE__ */ besideTable((table): Decoder => makeOnePass(table, "decoder") ?? decline);
const encoderOf = /* @__PURE__ */ besideTable((table): Encoder => makeOnePass(table, "encoder") ?? decline);

// biome-ignore format: a list of names reads best in few lines
const HELPERS: OnePassHelpers = {
  blankOf, lowMask, childOf, put, emptyValue, isZero, unknownFields, readable, reading, checkKeyCount, reject, decline,
  halves, int64, uint64, SMALL_BIGINTS,
  input, decoderOf, readVarint, readVarint64, readLength, countVarints, readString, readOwnString, readKey,
  readBytes, skipField, keepUnknown, joinUnknown, putEntry, newTyped, toTyped,
  output, encoderOf, overflow, writeVarint, writeVarint64, writeString, writeLenientString, writeBytes, writeUnknown,
  elementsOf, entriesOf, budgetOf, endDecode, endEncode,
};

function decodeMany(
  table: Table,
  bytes: Uint8Array,
  bounds: Int32Array,
  messages: unknown[],
  longest: number,
): boolean {
  const decoder = decoderOf(table);
  const first = messages.length;
  const count = bounds.length >> 1;
  messages.length += count;
  if (decoder === decline) return false;
  const last = bounds[count * 2 - 1];
  const { maxDepth } = table.settings;
  const budget = budgetOf(table);
  let loadedEnd = -1;
  let decoded = 0;
  for (let index = 0; index < count; index++) {
    const start = bounds[index * 2];
    const end = bounds[index * 2 + 1];
    if (end - start > longest) continue;
    if (end > loadedEnd) {
      loadedEnd = Math.max(end, Math.min(start + BufferBytes.First, last));
      input.load(bytes, start, loadedEnd);
    }
    renewEmptyBytes();
    const message = decodeLoaded(decoder, start - input.offset, end - input.offset, maxDepth, budget);
    messages[first + index] = message;
    if (message !== undefined) decoded++;
  }
  input.release();
  return decoded === count;
}

/** Returns the `encode` that runs `write`, in buffers of up to `largest` bytes. */
function writerFor(table: Table, write: () => Encoder, largest: number): (value: unknown) => Output | undefined {
  /** The size of buffer to start with, so that a run of large messages does not overflow each time. */
  let expected = 0;
  return (value) => {
    if (output.busy) return undefined;
    // Each try reads the caller's getters again, so after the second the value is left to the reference.
    for (let tries = 0; tries < 2; tries++) {
      const result = tryToWrite(table.settings.maxDepth, write(), value, expected);
      if (!output.wanted) {
        if (result) expected = Math.min((result.end - result.start) * 1.25 + Margin.Guard, largest) | 0;
        return result;
      }
      if (output.wanted > largest) break;
      expected = output.wanted;
    }
    return undefined;
  };
}

/** One more try, in the room that the last one asked for. */
export function encodeInMoreRoom(table: Table, value: unknown): Output | undefined {
  const { maxBytes, maxDepth } = table.settings;
  const fits = output.wanted <= Math.min(maxBytes + Margin.Guard, BufferBytes.Largest);
  return fits ? tryToWrite(maxDepth, encoderOf(table), value, output.wanted) : undefined;
}

/** It declines a message of more than `longest` bytes, though it may write one that fits its buffer. */
export function onePassEngine(table: Table, reason: string, longest: number = BufferBytes.Largest): Engine {
  const { maxBytes, maxDepth } = table.settings;
  const budget = budgetOf(table);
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

  const encodeMany = writerFor(table, () => writeMany, BufferBytes.Largest);

  return {
    info: { name: "js", specialized: true, reason },
    decode: (bytes) => (bytes.length > longest ? undefined : decodeWhole(decoderOf(table), bytes, maxDepth, budget)),
    encode: writerFor(table, () => encoderOf(table), Math.min(maxBytes + Margin.Guard, longest)),
    decodeMany(bytes, bounds, messages) {
      const { length } = messages;
      try {
        return decodeMany(table, bytes, bounds, messages, longest);
      } catch (error) {
        // The caller may hand on the messages before a fault, so none of the gaps may stay.
        messages.length = length;
        throw error;
      }
    },
    encodeMany(values) {
      try {
        return isPolluted() ? undefined : encodeMany(values);
      } catch (error) {
        // One by one, the codec finds which message is wrong, or too deep for the stack.
        if (error === REJECTED || isStackOverflow(error)) return undefined;
        throw error;
      }
    },
  };
}
