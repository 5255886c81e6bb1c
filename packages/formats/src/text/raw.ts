/** What `protoc --decode_raw` prints. Touching fresh memory takes longer than printing, so nothing large is copied. */

import { type MessageType, shapeOfType, variantOf } from "@wiretable/runtime";
import { Printer } from "./printer";
import { printUnknown } from "./unknown";

/** A longer value is escaped this much at a time. */
const PIECE_BYTES = 2 ** 17;

/** Leaves a gap for each long value. */
class OutlinePrinter extends Printer {
  readonly gaps: { at: number; value: Uint8Array }[] = [];

  /** Its text never becomes a string. */
  protected override checkLength(): void {}

  override escaped(source: Uint8Array, start: number, end: number): void {
    if (end - start > PIECE_BYTES) this.gaps.push({ at: this.position, value: source.subarray(start, end) });
    else super.escaped(source, start, end);
  }
}

/**
 * Yields the text in pieces, each of which is overwritten by the next. `type` has no fields, and judges the input before
 * anything is yielded: it throws a `DecodeError`.
 */
export function* printRaw(type: MessageType, bytes: Uint8Array): Generator<Uint8Array> {
  const { descriptor, settings } = shapeOfType(type);
  // Every engine but the reference would copy the input.
  variantOf(descriptor, settings, { unknownFields: "drop", engine: "js", specialize: false }).decode(bytes);
  const outline = new OutlinePrinter();
  printUnknown(outline, bytes);
  const piece = new Printer();
  let printed = 0;
  for (const { at, value } of outline.gaps) {
    yield outline.bytes.subarray(printed, at);
    printed = at;
    for (let start = 0; start < value.length; start += PIECE_BYTES) {
      piece.position = 0;
      piece.escaped(value, start, Math.min(start + PIECE_BYTES, value.length));
      yield piece.bytes.subarray(0, piece.position);
    }
  }
  yield outline.bytes.subarray(printed, outline.position);
}
