/** The bump allocator of one scan, and the lists that live in it. */

import { Padding, Status } from "../packages/runtime/src/abi/memory";
import { copyForward, Word } from "./words";

let top: usize = 0;

/** The end of the free room. The stack lies above it. */
export let ceiling: usize = 0;

/** Why the scan failed. A function that fails returns 0, and sets this unless the input is refused. */
export let failure: Status = Status.Refused;

export function fail(status: Status): usize {
  failure = status;
  return 0;
}

export function resetArena(start: usize, end: usize): void {
  top = (start + 7) & ~7;
  ceiling = end;
  failure = Status.Refused;
}

/** The memory holds whatever an earlier call left there. Sizes are multiples of 8. */
export class Arena {
  /** For a size that cannot wrap an address. The block may be used only if the arena is then not overdrawn. */
  @inline static take(size: u32): usize {
    const start = top;
    top = start + size;
    return start;
  }

  @inline static isOverdrawn(): bool {
    return top > ceiling;
  }

  @inline static setCeiling(address: usize): void {
    ceiling = address;
  }
}

export function allocate(size: u64): usize {
  return <u64>top + size > <u64>ceiling ? fail(Status.Unable) : Arena.take(<u32>size);
}

/** For data that is written a vector at a time. */
export function allocatePadded(size: u64): usize {
  return allocate((size + Padding.Bytes + 7) & ~7);
}

/** Before its first element, a list has its capacity. */
export const LIST_HEADER_BYTES: u32 = 8;

export class List {
  @inline static capacity(elements: usize): u32 {
    return load<u32>(elements - 4);
  }

  @inline static setCapacity(elements: usize, capacity: u32): void {
    store<u32>(elements - 4, capacity);
  }
}

/** Adds `extra` elements of `1 << shift` bytes to the list in `slot`, and gives the address of the first. */
export function extendList(slot: usize, extra: u32, shift: u32): usize {
  let elements = <usize>Word.get(slot, 0);
  const count = Word.get(slot, 1);
  if (!elements || count + extra > List.capacity(elements)) {
    const capacity = count + max(count, extra);
    const block = allocatePadded(LIST_HEADER_BYTES + ((<u64>capacity) << shift));
    if (!block) return 0;
    if (count) copyForward(block + LIST_HEADER_BYTES, elements, count << shift);
    elements = block + LIST_HEADER_BYTES;
    List.setCapacity(elements, capacity);
    Word.set(slot, 0, elements);
  }
  Word.set(slot, 1, count + extra);
  return elements + (count << shift);
}
