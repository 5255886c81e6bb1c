/** Prints fields for which there is no schema. */

import { Fault, Reader, viewBytes, WireType } from "@wiretable/runtime";
import { spellBytes } from "./spell";

/** protoc guesses that bytes are a message if they parse as one, down to this many levels. */
const GUESSED_LEVELS = 10;

/** protoc guesses with an older parser than it decodes with. There a tag or a length is the low half of any varint. */
class LaxReader extends Reader {
  /** `maxSize` is passed only for a tag or a length, which are the varints that the older parser reads differently. */
  override varint(maxSize?: number): number {
    const low = super.varint();
    if (maxSize) this.high = 0;
    return low;
  }
}

function isMessage(bytes: Uint8Array, levels: number): boolean {
  const reader = new LaxReader(bytes);
  try {
    while (reader.position < reader.end) reader.skip(reader.tag(), levels);
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** Prints up to the end of the reader, or of the group that it stands in. */
function printFields(reader: Reader, indent: string, levels: number): string {
  const block = (inner: Reader): string => ` {\n${printFields(inner, `${indent}  `, levels - 1)}${indent}}`;
  let text = "";
  while (reader.position < reader.end) {
    const tag = reader.tag();
    const wireType = tag & 7;
    if (wireType === WireType.EndGroup) break;
    text += indent + (tag >>> 3);
    if (wireType === WireType.Varint) {
      text += `: ${BigInt(reader.varint() >>> 0) | (BigInt(reader.high >>> 0) << 32n)}`;
    } else if (wireType === WireType.Fixed32) {
      text += `: 0x${reader.view.getUint32(reader.fixed(4), true).toString(16).padStart(8, "0")}`;
    } else if (wireType === WireType.Fixed64) {
      text += `: 0x${reader.view.getBigUint64(reader.fixed(8), true).toString(16).padStart(16, "0")}`;
    } else if (wireType === WireType.StartGroup) {
      text += block(reader);
    } else {
      const end = reader.delimited();
      const bytes = viewBytes(reader.bytes, reader.position, end);
      reader.position = end;
      const looksNested = bytes.length && levels > 0 && isMessage(bytes, levels);
      text += looksNested ? block(new LaxReader(bytes)) : `: ${spellBytes(bytes)}`;
    }
    text += "\n";
  }
  return text;
}

/** `bytes` must be well-formed fields, as a decoder leaves them. */
export function printUnknown(bytes: Uint8Array, indent: string): string {
  return printFields(new Reader(bytes), indent, GUESSED_LEVELS);
}
