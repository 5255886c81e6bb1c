/**
 * A table in the kernel's memory, in 32-bit words: the header; the address of the field for each number below
 * `DenseCount`, or 0; the field numbers in order; the fields in the same order.
 */
export const enum TableWord {
  /** In bytes, a multiple of 32. */
  RecordSize,
  Unknown,
  /** At least `Dense.Least`. */
  DenseCount,
  FieldCount,
  Size,
}

export const enum Dense {
  /** The numbers of all one-byte tags, so that those need no test. */
  Least = 16,
}

/** What the scan does at a field that the table does not have. */
export const enum Unknown {
  Drop,
  Keep,
  /** The table is of a map's entry. The whole entry leaves its map, and is an unknown field of the message around it. */
  Entry,
  /** It ends with `Status.Declined`. */
  Decline,
}

export const enum FieldWord {
  Tag,
  /** The tag of a packed run. For a field that cannot be packed, `Tag` again. */
  PackedTag,
  Op,
  /** The offset of the value in a record, in bytes. */
  Slot,
  /** To mark the field as set, the word at this byte offset becomes `word & PresenceKeep | PresenceSet`. */
  Presence,
  PresenceKeep,
  /** 0 for a single value whose presence no builder asks about. */
  PresenceSet,
  /** For a list, log2 of the size of an element; otherwise 0. */
  ElementShift,
  /** What one occurrence adds to the estimate of the result. */
  Cost,
  /** The address of the table of a message, or of the values of a closed enum. */
  Target,
  Size,
}

/** The values of a closed enum: this header, then the declared numbers in order. */
export const enum EnumWord {
  /** Bit n is set if n is declared. */
  LowMask,
  Count,
  Size,
}
