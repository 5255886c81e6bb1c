/** The margins of a one-pass encoder's buffer, which its source and its steps both rely on. */
export const enum Room {
  /**
   * The start of the buffer. The position is tested against this, and between two tests an encoder writes less, so a
   * store needs no test of its own.
   */
  Guard = 4096,
  /** The most that one value takes apart from its content: a varint, and the tags of a MessageSet item around it. */
  Value = 20,
  /** After the end of the output: the longest character in UTF-8. */
  After = 4,
}
