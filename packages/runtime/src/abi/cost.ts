/**
 * The estimate that `maxDecodedBytes` limits, in bytes of heap, near V8's on a 64-bit machine. The length of the input is
 * counted too, which covers the text of strings and bytes. `node bench/estimate.js` compares it with the real heap.
 */
export const enum Cost {
  /** An object with no property, or an empty array. */
  Object = 24,
  /** A property that every message of its type has. */
  Slot = 8,
  /**
   * A property that is added, or an element of a list, with its share of the spare room. Under the default limit this
   * also keeps a list shorter than V8 can hold.
   */
  Added = 12,
  /** The room for a property that may never be added. It is there only if the first messages of the type used it. */
  Reserved = 3,
  /** A property that is added to an object which may have to become a hash table. */
  Spilled = 18,
  /** A property of an object so wide that V8 makes it a hash table. */
  Hashed = 40,
  /** A `bigint`, or a number that is not a small integer. */
  Boxed = 16,
  String = 20,
  /** What the first element of a list brings: an array that grows gets room for 17. */
  List = 88,
  EmptyMap = 56,
  /** With its key, under the default limit this keeps a map below the 2^23 names at which V8 stalls. */
  NamedEntry = 100,
  IndexedEntry = 62,
  /** What a `Date`, or another object that stands for a message, has beyond that message. */
  Converted = 60,
  /** A typed array, and the buffer of one that has its own. */
  View = 96,
  Buffer = 90,
  /** For each message that keeps any. */
  UnknownFields = 400,
}
