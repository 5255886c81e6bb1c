/** The two WebAssembly tiers: one call into the kernel for each message. */

import { Address, Padding, Status } from "../../abi/memory";
import { KIT } from "../../message/settings";
import { budgetFor, tooLarge } from "../../table/cost";
import type { Table } from "../../table/table";
import { hasEscapes } from "../../wire/escaped-utf8";
import { writeShortAscii } from "../../wire/utf8";
import type { Engine, GenericPart, Output } from "../shared/engine";
import { DECLINED } from "../shared/signals";
import { type Build, buildRoot } from "./build";
import { buildGeneric } from "./generic";
import { install } from "./install";
import { WASM_PAGE } from "./instances";
import { heap, release, reserve, resumeLarge } from "./memory";
import { type Flatten, flattenGeneric, tape } from "./tape";

/**
 * The arena may take this much, plus so many times the input, and never more than `maxDecodedBytes`. A record is as wide
 * as its type, so a few bytes could otherwise claim gigabytes; past the bound the scan declines.
 */
const ARENA_FLOOR = 4_194_304;
const ARENA_FACTOR = 16;

/** A message of this size may need more memory than the usual instance keeps. */
const LARGE_MESSAGE = 1_048_576;

/** A longer input may hold a string longer than the host allows, which the js engine reports. */
const LONGEST_INPUT = 5e8;

/** The first try has at least this much for the arena, beside twice the input. */
const FIRST_ARENA = 16_384;

/** Makes the memory reach `wanted`, or as near to it as a scan of `length` bytes may go. False if it did not grow. */
function growFor({ settings }: Table, length: number, wanted: number): boolean {
  const room = Math.min(ARENA_FLOOR + length * (1 + ARENA_FACTOR), settings.maxDecodedBytes) - WASM_PAGE;
  const most = Math.min(heap.base + Math.max(room, length + FIRST_ARENA), Address.Limit);
  return heap.u8.length < most && reserve(Math.min(wanted, most), most);
}

/** Returns the address of the record, or a `Status`. The kernel cannot grow the memory: a scan that fills it starts again. */
function scan(table: Table, address: number, bytes: Uint8Array): number {
  const { length } = bytes;
  const start = heap.base;
  const end = start + length;
  if (!address || length > LONGEST_INPUT) return Status.Unable;
  const first = end + length * 2 + FIRST_ARENA;
  if (first > heap.u8.length) {
    growFor(table, length, first);
    if (end + FIRST_ARENA > heap.u8.length) return Status.Unable;
  }
  // An array whose buffer is gone has no length, and `set` would throw at it.
  if (length) heap.u8.set(bytes, start);
  const { maxDepth, strings } = table.settings;
  const budget = budgetFor(table, bytes);
  for (;;) {
    const size = heap.u8.length;
    const result = heap.kernel.scan(address, start, end, size, maxDepth, budget, strings === "copy" ? 0 : 1);
    if (result !== Status.Unable || !growFor(table, length, size * 2)) return result;
  }
}

/** Undefined if the js engine must do it. */
function encodeInKernel(flatten: Flatten, table: Table, value: unknown, mayRetry: boolean): Output | undefined {
  const { maxDepth, maxBytes } = table.settings;
  const first = heap.base >> 2;
  const size = heap.u8.length;
  tape.top = first;
  // An entry of four words writes at least one byte, so a longer tape is past `maxBytes`.
  tape.limit = Math.min(first + maxBytes * 4, Address.Limit >> 3) | 0;
  tape.slack = 0;
  tape.text = "";
  tape.mayHaveEscapes = false;
  tape.message = flatten;
  flatten(table, value, maxDepth);

  // After the tape comes the text, and after that the output. No entry writes more bytes than it takes.
  const { text } = tape;
  const tapeEnd = tape.top * 4;
  tape.hadLittleText = text.length < tape.top - first;
  const longest = tapeEnd - heap.base + tape.slack + 2 * Padding.Bytes;
  if (!reserve(tapeEnd + Math.max(text.length * 3, text.length * 2 + longest))) return undefined;
  if (tapeEnd > size) return mayRetry ? encodeInKernel(flatten, table, value, false) : undefined;
  const written = writeShortAscii(text, heap.u8, tapeEnd)
    ? text.length
    : heap.text.write(text, tapeEnd, text.length * 3);
  if (tape.mayHaveEscapes && written !== text.length && hasEscapes(text)) return undefined;
  const end = tapeEnd + written * 2 + longest;
  if (!reserve(end + Padding.Bytes)) return undefined;
  const start = heap.kernel.emit(heap.base, tapeEnd, tapeEnd + written, written === text.length ? 1 : 0, end);
  return start === Status.Unable ? undefined : { bytes: heap.u8, view: heap.view, start, end };
}

/** Whether the js engine may succeed where the flattening ended in `error`. */
function isLeftToJs(error: unknown): boolean {
  // The joined text can pass the longest string that the host allows, which is a `RangeError`.
  return error === DECLINED || (error instanceof RangeError && /string/i.test(error.message));
}

function encode(flatten: Flatten, table: Table, value: unknown): Output | undefined {
  heap.busy = true;
  try {
    return encodeInKernel(flatten, table, value, true);
  } catch (error) {
    if (isLeftToJs(error)) return undefined;
    throw error;
  } finally {
    heap.busy = false;
    tape.text = "";
    release();
  }
}

export function genericEngine(table: Table): Engine {
  const kit = table.settings[KIT] as GenericPart;
  return kit.genericEngine?.(table) ?? kernelEngine(table, buildGeneric, flattenGeneric);
}

/** The tiers differ only in how they turn records into objects, and objects into the tape. */
export function kernelEngine(table: Table, build: Build, flatten: Flatten): Engine {
  let address = 0;
  let installedIn: object | undefined;
  /** Of the last output, which is the best guess at the next. */
  let wasLarge = false;

  return {
    info: { name: "wasm", specialized: build !== buildGeneric },
    decode(bytes) {
      if (heap.busy) return undefined;
      if (bytes.length >= LARGE_MESSAGE) resumeLarge();
      try {
        if (installedIn !== heap.tables || !address) {
          address = install(table);
          installedIn = heap.tables;
        }
        const record = scan(table, address, bytes);
        if (record === Status.TooLarge) throw tooLarge(heap.kernel.tooLargeAt.value);
        return record > Status.Unable ? buildRoot(build, table, record >> 2, bytes) : undefined;
      } catch (error) {
        if (error === DECLINED) return undefined;
        throw error;
      } finally {
        release();
      }
    },
    encode(value) {
      if (heap.busy) return undefined;
      if (wasLarge) resumeLarge();
      const output = encode(flatten, table, value);
      wasLarge = !!output && output.end - output.start >= LARGE_MESSAGE;
      return output;
    },
  };
}
