/**
 * Bytes as printable ASCII. Base64 spells a run of bytes in three ways, by where it starts, which hides repeats from gzip.
 * Here a byte always has the same spelling: one digit of base 86, after a mark if the byte is 86 or more.
 * scripts/build-kernel.js writes it.
 */

const enum ByteText {
  Base = 86,
  /** The character of the digit 0. The one before it is the mark for `Base`, and the one before that for twice `Base`. */
  Zero = 40,
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - ByteText.Zero;
    if (digit < 0) bytes[size] = -digit * ByteText.Base;
    else bytes[size++] += digit;
  }
  return bytes.subarray(0, size);
}
