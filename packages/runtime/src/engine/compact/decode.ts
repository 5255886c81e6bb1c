/**
 * What a compact decoder calls, besides the steps for scalars that generate/compact-steps.ts writes. It reads the fields
 * of one message into variables, in a `switch` over `nextTag()`, and makes the object last.
 *
 * Like inline code, it declines bad and rare input, and charges `maxDecodedBytes` no less than the reference would.
 */

import { Cost } from "../../abi/cost";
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
let tagStart = 0;
let unknown: Pieces | undefined;
let keepsUnknown = false;

/** A tag or a length. One of five bytes is left to the reference. */
function nextSize(): number {
  const first = input.u8[input.at];
  if (first >= 0x80) return readLength(input.view, input.at);
  input.at++;
  return first;
}

export function charge(cost: number): void {
  input.budget -= cost;
  if (input.budget < 0) decline();
}

/** Returns 0 at the end of the message. */
export function nextTag(): number {
  tagStart = input.at;
  if (tagStart >= input.end) return tagStart > input.end ? decline() : 0;
  charge(FIELD_COST);
  return nextSize() || decline();
}

/** For a tag that is none of the type's. */
export function skip(): void {
  const at = skipField(undefined, tagStart, input.end, depth, endTag);
  if (at < 0) {
    input.at = input.end = ~at;
    endTag = 0;
  } else {
    input.at = at;
    if (keepsUnknown) unknown = keepUnknown(unknown, 0, tagStart, at);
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
  if (endTag) decline();
  if (unknown) {
    // `keepUnknown` has charged for them, and not tested the budget.
    charge(0);
    put(message, unknownFields, joinUnknown(unknown));
  }
  depth++;
  input.end = outerEnd;
  endTag = outerTag;
  unknown = outerUnknown;
  return message;
}

/** `earlier` is the value that the field has already, if any. Only the reference merges. */
export function decodeMessage(type: GeneratedMessage, earlier?: unknown): Message {
  const length = nextSize();
  return earlier === undefined ? decodeFields(type, input.at + length, 0) : decline();
}

export function decodeGroup(type: GeneratedMessage, tag: number, earlier?: unknown): Message {
  return earlier === undefined ? decodeFields(type, input.end, tag + 1) : decline();
}

/** The code of an entry declines one that has unknown fields, or lacks a message for its value. */
export function decodeEntry(type: GeneratedMessage, map: Message = {}): Message {
  const entry = decodeMessage(type);
  putEntry(map, entry.key, entry.value);
  return map;
}

export function add(list: unknown[] | undefined, element: unknown): unknown[] {
  if (list) list.push(element);
  else charge(Cost.List);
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
