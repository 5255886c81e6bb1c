/**
 * The kernel's memory, from address 0: zeros, the page list's head, the tables, then what one call needs. A decode puts
 * the input, the arena and the stack there; an encode the tape, the text and the output.
 */
export const enum Address {
  /** All below this stays zero, so a null pointer reads as a field that matches no tag, a table with no fields, or a page with no room. */
  FirstPage = 88,
  /** 32 bytes for the kernel to work in. */
  Scratch = 96,
  Tables = 128,
  /** Addresses stay below 2 GiB, so that they are small integers in JavaScript and signed comparisons hold. */
  Limit = 0x7fff0000,
}

export const enum Padding {
  /**
   * A tag (5 bytes) and a varint (10), or one vector, fit in this much. So a loop may read or write first and test its
   * position after.
   */
  Bytes = 16,
}

/** What a kernel call returns in place of an address. Every address that it returns is greater than these. */
export const enum Status {
  /** The input is bad. The js engine reads it again to say why and where. */
  Refused,
  /** The estimate of the result is past `maxDecodedBytes`. */
  TooLarge,
  /** The input has something too rare to earn room in the kernel, and the js engine reads it. */
  Declined,
  /** The arena is full, or the text has a seam inside a surrogate pair. */
  Unable,
}
