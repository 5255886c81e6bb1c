/**
 * Bytes as printable ASCII. Base64 spells a run of bytes in three ways, by where it starts, which hides repeats from gzip.
 * Here a byte always has the same spelling: one digit of base 86, after a mark if the byte is 86 or more.
 * scripts/build-kernel.js writes it.
 */

const enum ByteText {
  Base = 86,
  /** The text starts with its alphabet: the digits, the mark for `Base`, and the mark for twice `Base`. */
  Alphabet = 88,
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let index = ByteText.Alphabet; index < text.length; index++) {
    const symbol = text.indexOf(text[index]);
    if (symbol < ByteText.Base) bytes[size++] += symbol;
    else bytes[size] = (symbol - ByteText.Base + 1) * ByteText.Base;
  }
  return bytes.subarray(0, size);
}
