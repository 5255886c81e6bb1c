/** The sizes of the buffers that the one-pass code reads from and writes to. */
export const enum BufferBytes {
  First = 1 << 17,
  /** A buffer that has grown past this is not kept for the next call. */
  Kept = 1 << 22,
  /** Positions stay small integers below this. A larger message is declined. */
  Largest = 1 << 29,
}
