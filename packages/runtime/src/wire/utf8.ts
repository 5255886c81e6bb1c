/** UTF-8: the host's codecs, and loops for short ASCII. */

export { lenientUtf8, MissingCodecError, strictUtf8, utf8Encoder } from "#host";

/** Below this length, a loop moves ASCII faster than a call to the host's codecs. */
const SHORT_TEXT = 32;

/** Writes `text` if it is short and all ASCII. Otherwise gives false, having perhaps written a part. */
export function writeShortAscii(text: string, target: Uint8Array, start: number): boolean {
  if (text.length >= SHORT_TEXT) return false;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) return false;
    target[start + index] = unit;
  }
  return true;
}

/** An array of each length, to pass as the arguments of one call. That makes a flat string, which `+=` would not. */
const unitsByLength: number[][] = [];

/** Undefined unless the text is short and all ASCII. */
export function readShortAscii(source: Uint8Array, start: number, end: number): string | undefined {
  const length = end - start;
  if (length >= SHORT_TEXT) return undefined;
  unitsByLength[length] ??= [];
  const units = unitsByLength[length];
  for (let index = 0; index < length; index++) {
    units[index] = source[start + index];
    if (units[index] >= 0x80) return undefined;
  }
  return String.fromCharCode(...units);
}
