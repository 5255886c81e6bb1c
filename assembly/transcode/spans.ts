/**
 * A stack of spans: ranges of bytes, each with a key. An object or a message pushes one for each of its members, and
 * at its end puts them in order. `base` is always the top of the stack as it was before the first of them.
 */

import { copyForward } from "../words";
import { Output } from "./call";
import { Chars } from "./char";
import { commonPrefix, hashOf, SPREAD } from "./names";

export const SPAN_BYTES: usize = 16;

export const enum Order {
  /** By key. */
  Number,
  /** By the text that the key points to: see `Span.textKey`. */
  Text,
  /** As a JavaScript object holds the keys of `propertyKey`: array indexes rising, and then the rest as they came. */
  Property,
}

const LAST_ARRAY_INDEX: u64 = 0xfffffffe;

/** Up to this many, comparing each pair of keys is faster than a hash table. */
const FEW_SPANS: usize = 12;

export class Span {
  /** False if there is no room. */
  @inline static push(key: u64, start: usize, end: usize): bool {
    const span = Output.ceiling - SPAN_BYTES;
    Output.ceiling = span;
    store<u64>(span, key);
    store<u32>(span, start, 8);
    Span.setEnd(span, end);
    return !Output.lacks(0);
  }

  @inline static key(span: usize): u64 {
    return load<u64>(span);
  }

  @inline static start(span: usize): usize {
    return load<u32>(span, 8);
  }

  @inline static end(span: usize): usize {
    return load<u32>(span, 12);
  }

  @inline static setEnd(span: usize, end: usize): void {
    store<u32>(span, end, 12);
  }

  @inline static textKey(start: usize, size: u32): u64 {
    return ((<u64>start) << 32) | size;
  }

  /** It is greater than any address or array index. Two texts may share one, which only makes the call decline. */
  @inline static hashKey(start: usize, size: u32): u64 {
    return (hashOf(start, size) >> 1) | ((<u64>1) << 63);
  }
}

/** The key for the name of a property: the array index that it spells, or else its hash. */
export function propertyKey(start: usize, size: u32): u64 {
  if (size - 1 < 10 && (size === 1 || Chars.digitAt(start) !== 0)) {
    let index: u64 = 0;
    let count: u32 = 0;
    while (count < size && Chars.digitAt(start + count) < 10) index = index * 10 + Chars.digitAt(start + count++);
    if (count === size && index <= LAST_ARRAY_INDEX) return index;
  }
  return Span.hashKey(start, size);
}

function textPrecedes(a: u64, b: u64): bool {
  const size = min(<u32>a, <u32>b);
  const same = commonPrefix(<usize>(a >> 32), <usize>(b >> 32), size);
  return same < size ? Chars.at(<usize>(a >> 32) + same) < Chars.at(<usize>(b >> 32) + same) : <u32>a < <u32>b;
}

class Keys {
  @inline static precedes(a: usize, b: usize, order: Order): bool {
    const key = Span.key(a);
    if (order === Order.Text) return textPrecedes(key, Span.key(b));
    return key < Span.key(b) && (order === Order.Number || key <= LAST_ARRAY_INDEX);
  }
}

/** A stable merge sort of the spans from below `base` down to `last`. It works in the room below the stack. */
function mergeSort(base: usize, last: usize, order: Order): void {
  const half = ((base - last) >> 1) & ~(SPAN_BYTES - 1);
  const middle = base - half;
  if (half > SPAN_BYTES) mergeSort(base, middle, order);
  if (middle - last > SPAN_BYTES) mergeSort(middle, last, order);
  let second = middle - SPAN_BYTES;
  if (!Keys.precedes(second, middle, order)) return;

  const lastCopy = Output.ceiling - half;
  copyForward(lastCopy, middle, half);
  for (let first = Output.ceiling - SPAN_BYTES; first >= lastCopy; ) {
    base -= SPAN_BYTES;
    if (second >= last && Keys.precedes(second, first, order)) {
      v128.store(base, v128.load(second));
      second -= SPAN_BYTES;
    } else {
      v128.store(base, v128.load(first));
      first -= SPAN_BYTES;
    }
  }
}

/** False if there is no room. */
export function sortSpans(base: usize, order: Order): bool {
  const size = base - Output.ceiling;
  if (Output.lacks(size >> 1)) return false;
  if (size > SPAN_BYTES) mergeSort(base, Output.ceiling, order);
  return true;
}

function isRising(base: usize, order: Order): bool {
  for (let span = Output.ceiling; span + SPAN_BYTES < base; span += SPAN_BYTES) {
    if (!Keys.precedes(span + SPAN_BYTES, span, order)) return false;
  }
  return true;
}

/** Whether no two spans share a key. Also false if there is no room, or if the keys were made to collide. */
export function areDistinct(base: usize): bool {
  const last = Output.ceiling;
  const count = (base - last) / SPAN_BYTES;
  if (count <= FEW_SPANS) {
    for (let span = last; span < base; span += SPAN_BYTES) {
      for (let other = last; other < span; other += SPAN_BYTES) if (Span.key(other) === Span.key(span)) return false;
    }
    return true;
  }
  const slots = Output.at;
  const size = count * 8;
  if (Output.lacks(size)) return false;
  for (let offset: usize = 0; offset < size; offset += 16) v128.store(slots + offset, i8x16.splat(0));
  let triesLeft = count * 8 + 64;
  for (let span = last; span < base; span += SPAN_BYTES) {
    const key = Span.key(span);
    const spread = key * SPREAD;
    let offset = <usize>(((((spread ^ (spread >> 32)) * SPREAD) >> 32) * size) >> 32) & ~3;
    for (let other = load<u32>(slots + offset); other; other = load<u32>(slots + offset)) {
      if (Span.key(other) === key || !triesLeft--) return false;
      offset = offset + 4 < size ? offset + 4 : 0;
    }
    store<u32>(slots + offset, span);
  }
  return true;
}

function hasArrayIndex(base: usize): bool {
  for (let span = Output.ceiling; span < base; span += SPAN_BYTES) if (Span.key(span) <= LAST_ARRAY_INDEX) return true;
  return false;
}

/** Writes the spans again in the order of the stack. Together they are all the output since `start`. */
function rewrite(base: usize, start: usize): bool {
  const copy = Output.at;
  if (Output.lacks(copy - start)) return false;
  let target = copy;
  for (let span = base - SPAN_BYTES; span >= Output.ceiling; span -= SPAN_BYTES) {
    const size = Span.end(span) - Span.start(span);
    inline.always(copyForward(target, Span.start(span), size));
    target += size;
  }
  copyForward(start, copy, copy - start);
  return true;
}

/** Puts the output since `start` in the order of its spans' keys, and pops them. False if a key is repeated. */
export function arrange(base: usize, start: usize, order: Order): bool {
  if (!isRising(base, order)) {
    if (order !== Order.Property) {
      if (!sortSpans(base, order) || !isRising(base, order) || !rewrite(base, start)) return false;
    } else {
      if (!areDistinct(base)) return false;
      if (hasArrayIndex(base) && !(sortSpans(base, order) && rewrite(base, start))) return false;
    }
  }
  Output.ceiling = base;
  return true;
}
