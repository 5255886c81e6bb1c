/** Prints fields for which there is no schema. */

import { MaxSize, Reader, WireType } from "@wiretable/runtime/wire";
import type { Printer } from "./printer";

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

/**
 * Whether a range is whole fields to the older parser. Most strings are not, and the `Fault` of a reader would take
 * longer than printing them, so this reads by itself.
 */
function isMessage(bytes: Uint8Array, at: number, end: number, levels: number): boolean {
  /** Returns the low half. A bad varint leaves `at` past the end. */
  function varint(): number {
    for (let low = 0, size = 0; size < MaxSize.Varint && at < end; size++) {
      const byte = bytes[at++];
      if (size < MaxSize.Varint32) low |= (byte & 0x7f) << (size * 7);
      if (byte < 0x80) return low >>> 0;
    }
    at = end + 1;
    return 0;
  }
  const groups: number[] = [];
  while (at < end) {
    const tag = varint();
    const wireType = tag & 7;
    if (tag < 8 || wireType > WireType.Fixed32) return false;
    if (wireType === WireType.StartGroup) {
      if (groups.push(tag) > levels) return false;
    } else if (wireType === WireType.EndGroup) {
      if (groups.pop() !== tag - 1) return false;
    } else if (wireType === WireType.Varint || wireType === WireType.Delimited) {
      const value = varint();
      if (wireType === WireType.Delimited) at += value;
    } else {
      at += wireType === WireType.Fixed64 ? 8 : 4;
    }
  }
  return at === end && !groups.length;
}

function spellNumber(reader: Reader, wireType: WireType): string {
  if (wireType === WireType.Varint) {
    const low = reader.varint() >>> 0;
    return `${reader.high ? BigInt(low) | (BigInt(reader.high >>> 0) << 32n) : low}`;
  }
  return wireType === WireType.Fixed32
    ? `0x${reader.view.getUint32(reader.fixed(4), true).toString(16).padStart(8, "0")}`
    : `0x${reader.view.getBigUint64(reader.fixed(8), true).toString(16).padStart(16, "0")}`;
}

function printDelimited(printer: Printer, reader: Reader, name: string, levels: number): void {
  const end = reader.delimited();
  const { bytes, position: start, end: outerEnd } = reader;
  reader.end = end;
  if (end > start && levels > 0 && isMessage(bytes, start, end, levels)) {
    printBlock(printer, reader, name, levels);
  } else {
    printer.label(name);
    printer.quoted(bytes, start, end);
    printer.endLine();
  }
  reader.position = end;
  reader.end = outerEnd;
}

function printBlock(printer: Printer, reader: Reader, name: string, levels: number): void {
  printer.open(name);
  printFields(printer, reader, levels - 1);
  printer.close();
}

/** Prints up to the end of the reader, or of the group that it stands in. */
function printFields(printer: Printer, reader: Reader, levels: number): void {
  while (reader.position < reader.end) {
    const tag = reader.tag();
    const wireType = tag & 7;
    const name = `${tag >>> 3}`;
    if (wireType === WireType.EndGroup) return;
    if (wireType === WireType.Delimited) printDelimited(printer, reader, name, levels);
    else if (wireType === WireType.StartGroup) printBlock(printer, reader, name, levels);
    else {
      printer.label(name);
      printer.string(spellNumber(reader, wireType));
      printer.endLine();
    }
  }
}

/** `bytes` must be well-formed fields, as a decoder leaves them. The older parser reads those as the newer does. */
export function printUnknown(printer: Printer, bytes: Uint8Array): void {
  printFields(printer, new LaxReader(bytes), GUESSED_LEVELS);
}
