/** The margins of a one-pass encoder's buffer, which its source and its steps both rely on. */
export const enum Margin {
  /**
   * The start of the buffer. The position is tested against this, and between two tests an encoder writes less, so a
   * store needs no test of its own.
   */
  Guard = 4096,
  /** After the end of the output: the longest character in UTF-8. */
  After = 4,
}
