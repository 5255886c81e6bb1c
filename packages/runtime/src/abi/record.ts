/**
 * A record is one scanned message, in 32-bit words. It starts zeroed: the list of its unknown bytes, its presence bits
 * and oneof cases, then a slot of two words for each field. The members of a oneof share a slot.
 *
 * | Slot of | First word | Second word |
 * | --- | --- | --- |
 * | 32-bit value | the value | undefined |
 * | 64-bit value | low half | high half |
 * | string | index of its page | `start \| end << 16` in the page; 0 for the whole page |
 * | bytes | offset in the input | length |
 * | message | address of its record | 0 |
 * | list, map | address of the elements | count |
 *
 * An element of a list is the first word of such a slot, or both words where the second has a meaning. A map is a list
 * of entry messages.
 */
export const enum RecordWord {
  Unknown = 0,
  Presence = 2,
}

/** An entry of a map keeps no unknown bytes. In their place it has what the scan needs to take it out of its map. */
export const enum EntryRecordWord {
  /** The address of its tag in the input; 0 once it has been taken out. */
  Start = 0,
  /** The address of the map's field. */
  Field = 1,
}

/** A page is text that becomes one JavaScript string. Pages form a list; index 0 stands for the empty string. */
export const enum PageWord {
  Next,
  Index,
  Encoding,
  /** Where the text ends. It starts after these words. */
  End,
  /** Where the room for text ends. */
  Limit,
  Size,
}

export const enum Encoding {
  Ascii,
  Utf16,
}

export const enum PageBytes {
  /** The size of a page that strings share, and so the most that a kept string pins. */
  Shared = 288,
  /** A longer string that does not fit the open page gets its own, which bounds the room left over at the end of a shared one. */
  LongestShared = 144,
}
