/**
 * What a compact encoder calls, besides the steps for scalars that generator/compact-steps.ts writes. It is one call for
 * each field, from the last to the first.
 *
 * A step takes the value of a property, a tag, and what else its kind needs. It returns whether the field was set.
 */

import { ItemTag } from "../../abi/wire";
import type { Coerce, MessageForm } from "../../message/form";
import { elementsOf, entriesOf, isPlain, type Message } from "../../message/object";
import type { Settings } from "../../message/settings";
import { tableOf } from "../../table/lower";
import type { Field } from "../../table/table";
import { tryToWrite } from "../one-pass/calls";
import { Margin } from "../one-pass/margins";
import { output, overflow, writeUnknown, writeVarint } from "../one-pass/output";
import { BufferBytes } from "../one-pass/sizes";
import type { Output } from "../shared/engine";
import type { GeneratedMessage } from "../shared/generated";
import { checkKeyCount, readable, reading } from "../shared/reading";
import { reject, TOO_LONG } from "../shared/signals";

type Step = (value: unknown, tag: number, type: GeneratedMessage) => boolean;

// The state of the call. `compactEncoder` saves it around a call from a getter.
let settings: Settings;
let current: GeneratedMessage;
let depth = 0;
/** How many properties have been found in the message that is being written. */
let found = 0;

/** Counts a property that is there, and returns whether it sets its field. */
export function isGiven(value: unknown): boolean {
  if (value === undefined) return false;
  found++;
  return value !== null;
}

/** Writes a tag or a length before `at`. Each value is followed by one, so this is where the room is tested. */
export function writeSize(at: number, size: number): true {
  if (at < Margin.Guard) overflow(at, 0);
  if (size >>> 7) at = writeVarint(output.view, at, size);
  else output.u8[--at] = size;
  output.at = at;
  return true;
}

/** Puts a length and a tag before what has been written since `mark`. */
export function delimit(mark: number, tag: number): true {
  writeSize(output.at, mark - output.at);
  return writeSize(output.at, tag);
}

/**
 * Starts an encoder, and returns the object to read. The encoder passes `message.constructor`, from which the optimizer
 * learns the hidden class, or nothing if no value of its type can be read directly.
 */
export function open(message: unknown, constructorOfMessage?: unknown): Message {
  const isDirect = constructorOfMessage === Object && isPlain(message) && !reading.isCareful;
  return isDirect ? message : readable(tableOf(current, settings), message);
}

export function encodeUnknown(unknown: unknown): void {
  if (isGiven(unknown)) output.at = writeUnknown(output.at, unknown);
}

/** Ends an encoder, where stray keys are an error. */
export function close(message: Message): void {
  checkKeyCount(message, found);
}

/** `value` is for the entry of a map, whose key stands in the place of `message`. */
function encodeFields(type: GeneratedMessage, message: unknown, value?: unknown): void {
  const foundOutside = found;
  if (--depth < 0) reject();
  found = 0;
  current = type;
  (type.encode as NonNullable<typeof type.encode>)(message, value);
  found = foundOutside;
  depth++;
}

export function encodeMessage(value: unknown, tag: number, type: GeneratedMessage): boolean {
  if (!isGiven(value)) return false;
  const mark = output.at;
  encodeFields(type, value);
  return delimit(mark, tag);
}

export function encodeGroup(value: unknown, tag: number, type: GeneratedMessage): boolean {
  if (!isGiven(value)) return false;
  writeSize(output.at, tag + 1);
  encodeFields(type, value);
  return writeSize(output.at, tag);
}

/** An extension of a MessageSet. Its number may be too great for a tag. */
export function encodeItem(value: unknown, number: number, type: GeneratedMessage): boolean {
  if (value === undefined || value === null) return isGiven(value);
  writeSize(output.at, ItemTag.Start + 1);
  encodeMessage(value, ItemTag.Message, type);
  return [number, ItemTag.Number, ItemTag.Start].every((size) => writeSize(output.at, size));
}

export function encodeList(value: unknown, tag: number, step: Step, type: GeneratedMessage): void {
  if (!isGiven(value)) return;
  const list = elementsOf(value) ?? reject();
  const foundSoFar = found;
  for (let index = list.length - 1; index >= 0; index--) if (!step(list[index], tag, type)) reject();
  found = foundSoFar;
}

export function encodeMap(map: unknown, tag: number, entry: GeneratedMessage): void {
  if (!isGiven(map)) return;
  // `Object.entries` is several times slower than reading each key.
  const entries = isPlain(map) ? Object.keys(map).map((key) => [key, map[key]]) : (entriesOf(map) ?? reject());
  for (let index = entries.length - 1; index >= 0; index--) {
    const mark = output.at;
    encodeFields(entry, entries[index][0], entries[index][1]);
    delimit(mark, tag);
  }
}

/** For a member of a oneof that is set. Takes whether another was, and returns true. */
export function alone(wasChosen: boolean | undefined): true {
  return wasChosen ? reject() : true;
}

/** An enum, or a field whose form the steps do not know. */
type Converter = MessageForm & { readonly coerce: Coerce };

/** Returns the canonical form of a value, or the message that it stands for. A value that is unset stays as it is. */
export function converted(value: unknown, { toMessage, coerce, holdsNull }: Converter): unknown {
  if (value === undefined || (value === null && !holdsNull)) return value;
  return (toMessage ?? coerce)(value) ?? reject();
}

/** The same, more quickly, for an open enum: only a name needs converting, and the step checks the rest. */
export function numbered(value: unknown, type: Converter): unknown {
  return typeof value === "string" ? converted(value, type) : value;
}

/** As `converted`, for each element of a list. */
export function eachConverted(list: unknown, converter: Converter): unknown {
  const elements = elementsOf(list);
  if (!elements) return list;
  const copy = new Array(elements.length);
  for (let index = 0; index < copy.length; index++) copy[index] = converted(elements[index], converter);
  return copy;
}

/** A map in the order in which it is written. */
export function arranged(map: unknown, { arrange }: Field): unknown {
  return map === undefined || map === null ? map : (arrange?.(map) ?? reject());
}

const enum Asked {
  /** A step asks for room by a guess, which is less than this many times what it writes. */
  MostExcess = 16,
  /** Positions are 32-bit integers. */
  Most = 0x7ffffff0,
}

/** Returns an `encode` that never declines, so that a bundle needs no other encoder. */
export function compactEncoder(type: GeneratedMessage, given: Settings): (value: unknown) => Output {
  const largest = Math.min(given.maxBytes * Asked.MostExcess + BufferBytes.First, Asked.Most);

  function encodeRoot(value: unknown, at: number, maxDepth: number): number {
    output.at = at;
    settings = given;
    depth = maxDepth + 1;
    encodeFields(type, value ?? reject());
    return output.at;
  }

  function encode(value: unknown): Output {
    if (output.busy) return inBufferOfItsOwn(value);
    for (let size = 0; ; size = Math.min(output.wanted, largest)) {
      const result = tryToWrite(given.maxDepth, encodeRoot, value, size);
      if (result) return result;
      if (size === largest) throw TOO_LONG;
    }
  }

  /** For a call from a getter, in the middle of another. */
  function inBufferOfItsOwn(value: unknown): Output {
    const outer = [{ ...output }, settings, current, depth, found] as const;
    output.allocate(BufferBytes.First);
    output.busy = false;
    try {
      return encode(value);
    } finally {
      [, settings, current, depth, found] = outer;
      Object.assign(output, outer[0]);
    }
  }

  return encode;
}
