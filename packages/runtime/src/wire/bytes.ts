/** Up to this size, a loop beats the calls that copy in bulk. */
const SMALL = 28;

/** `source[start..end)` as a plain `Uint8Array` on the same memory, even if `source` is a `Buffer`. */
export function viewBytes(source: Uint8Array, start: number, end: number): Uint8Array {
  return new Uint8Array(source.buffer, source.byteOffset + start, end - start);
}

/** Copies `source[start..end)` to `target` at `offset`. The two must not overlap. */
export function copyInto(target: Uint8Array, offset: number, source: Uint8Array, start: number, end: number): void {
  if (end - start > SMALL) {
    // A subclass's `subarray` calls its constructor, which may take other arguments.
    target.set(source.constructor === Uint8Array ? source.subarray(start, end) : viewBytes(source, start, end), offset);
  } else {
    for (let index = start; index < end; index++) target[offset++] = source[index];
  }
}

/** `source[start..end)` as a plain `Uint8Array` that owns a buffer of just that size. */
export function copyBytes(source: Uint8Array, start: number, end: number): Uint8Array {
  if (end - start > SMALL) {
    // A `Buffer`'s own `slice` does not copy.
    return source.constructor === Uint8Array ? source.slice(start, end) : new Uint8Array(viewBytes(source, start, end));
  }
  const copy = new Uint8Array(end - start);
  copyInto(copy, 0, source, start, end);
  return copy;
}

let empty: Uint8Array | undefined;

/** One empty array for all the empty `bytes` fields of a message, at every depth. */
export function emptyBytes(): Uint8Array {
  empty ??= new Uint8Array(0);
  return empty;
}

/** Starts the next message. It must not share the last one's array, whose buffer a caller may have transferred. */
export function renewEmptyBytes(): void {
  empty = undefined;
}

/** The built-in class of a value, such as `"Map"`. Unlike `instanceof`, it holds for values from another realm. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array || (ArrayBuffer.isView(value) && classOf(value) === "Uint8Array");
}
