/**
 * Bytes as printable ASCII. Base64 spells a run of bytes in three ways, by where it starts, which hides repeats from gzip.
 * Here a byte always has the same spelling: one digit of base 86, after a mark if the byte is 86 or more.
 * scripts/build-kernel.js writes it.
 */

const enum ByteText {
  Base = 86,
  /** The first character that is a digit. The one before it is the mark for `Base`, and the one before that for twice `Base`. */
  First = 40,
  /** The digits start at `d` and wrap around, so that the commonest bytes are letters, which gzip codes shortest in a script. */
  Zero = 100,
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < ByteText.First) bytes[size] = (ByteText.First - code) * ByteText.Base;
    else bytes[size++] += (code - ByteText.Zero + ByteText.Base) % ByteText.Base;
  }
  return bytes.subarray(0, size);
}
