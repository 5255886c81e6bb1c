/**
 * What a compact decoder calls, besides the steps for scalars that generator/compact-steps.ts writes. It reads the fields
 * of one message into variables, in a `switch` over `nextField()`, and makes the object last.
 *
 * Like inline code, it declines bad and rare input, and charges `maxDecodedBytes` no less than the reference would.
 */

import { Cost } from "../../abi/cost";
import { WireType } from "../../abi/wire";
import { type Message, put, putEntry } from "../../message/object";
import type { Settings } from "../../message/settings";
import { unknownFields } from "../../message/unknown";
import { budgetOf, decodeWhole } from "../one-pass/calls";
import { input, readLength, skipField } from "../one-pass/input";
import { joinUnknown, keepUnknown, type Pieces } from "../one-pass/unknown";
import type { GeneratedMessage } from "../shared/generated";
import { decline } from "../shared/signals";

/** The most that one field costs, unless it is `bytes` or a message. Every tag is charged this, so code holds no costs. */
const FIELD_COST = Cost.Spilled + Cost.String;

// The state of the message that is being read. No user's code runs during a call, so calls do not nest.
let depth = 0;
let endTag = 0;
let unknown: Pieces | undefined;
let keepsUnknown = false;

export function charge(cost: number): void {
  input.budget -= cost;
  if (input.budget < 0) decline();
}

/** A tag of two bytes or more. `skip` works out where a tag starts from its value, so a padded one is declined. */
function longTag(at: number): number {
  const tag = readLength(input.view, at);
  return input.u8[input.at - 1] ? tag : decline();
}

/**
 * Reads a tag into `input.tag`, and returns its field number, or 0 at the end of the message. A `switch` over numbers is
 * dense, and so becomes one jump. Each step then tests the wire type.
 */
export function nextField(): number {
  const { at, end } = input;
  if (at >= end) return at === end ? 0 : decline();
  let tag = input.u8[at];
  if (tag < 0x80) input.at = at + 1;
  else tag = longTag(at);
  input.tag = tag;
  // Only a message or a list can take much, and those test the budget.
  input.budget -= FIELD_COST;
  return tag >> 3 || decline();
}

/** For a field that the type lacks. */
export function skip(): void {
  const start = input.at - Math.ceil((32 - Math.clz32(input.tag)) / 7);
  const at = skipField(undefined, start, input.end, depth, endTag);
  if (at < 0) {
    input.at = input.end = ~at;
    endTag = 0;
  } else {
    input.at = at;
    if (keepsUnknown) unknown = keepUnknown(unknown, 0, start, at);
  }
}

function decodeFields(type: GeneratedMessage, end: number, tag: number): Message {
  const outerEnd = input.end;
  const outerTag = endTag;
  const outerUnknown = unknown;
  if (--depth < 0 || end > outerEnd) decline();
  charge(type.cost);
  input.end = end;
  endTag = tag;
  unknown = undefined;
  const message = (type.decode ?? decline)();
  if (endTag || input.budget < 0) decline();
  if (unknown) put(message, unknownFields, joinUnknown(unknown));
  depth++;
  input.end = outerEnd;
  endTag = outerTag;
  unknown = outerUnknown;
  return message;
}

/** `earlier` is the value that the field has already, if any. Only the reference merges. */
export function decodeMessage(type: GeneratedMessage, earlier?: unknown): Message {
  if ((input.tag & 7) !== WireType.Delimited || earlier !== undefined) decline();
  let length = input.u8[input.at];
  if (length < 0x80) input.at++;
  else length = readLength(input.view, input.at);
  return decodeFields(type, input.at + length, 0);
}

export function decodeGroup(type: GeneratedMessage, earlier?: unknown): Message {
  if ((input.tag & 7) !== WireType.StartGroup || earlier !== undefined) decline();
  return decodeFields(type, input.end, input.tag + 1);
}

/** The code of an entry declines one that has unknown fields, or lacks a message for its value. */
export function decodeEntry(type: GeneratedMessage, map: Message = {}): Message {
  const entry = decodeMessage(type);
  putEntry(map, entry.key, entry.value);
  return map;
}

export function add(list: unknown[] | undefined, element: unknown): unknown[] {
  charge(list ? 0 : Cost.List);
  list?.push(element);
  return list ?? [element];
}

/** Returns the `decode` of an engine. */
export function compactDecoder(type: GeneratedMessage, settings: Settings): (bytes: Uint8Array) => Message | undefined {
  const budget = budgetOf({ settings, cost: 0 });
  const keeps = settings.unknownFields === "keep";
  function decodeRoot(at: number, end: number, maxDepth: number): Message {
    input.at = at;
    input.end = end;
    depth = maxDepth + 1;
    keepsUnknown = keeps;
    return decodeFields(type, end, 0);
  }
  return (bytes) => decodeWhole(decodeRoot, bytes, settings.maxDepth, budget);
}
