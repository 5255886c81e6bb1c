import { MaxSize } from "../abi/wire";
import { utf8Encoder, writeShortAscii } from "./utf8";
import { Writer } from "./writer";

/** A writer of text too, and of other values whose length is known only afterwards. `string` and `endDelimited` make room for themselves. */
export class TextWriter extends Writer {
  /** Writes UTF-8 with no length. A lone surrogate becomes U+FFFD. */
  string(text: string): void {
    this.reserve(text.length * 3);
    const { bytes, position } = this;
    // The range is bounded because Node writes nothing to a target of 2 GiB.
    this.position += writeShortAscii(text, bytes, position)
      ? text.length
      : utf8Encoder.encodeInto(text, bytes.subarray(position, position + text.length * 3)).written;
  }

  /** Leaves one byte for the length of what follows, and gives the position to pass to `endDelimited`. */
  startDelimited(): number {
    return ++this.position;
  }

  /** Fills in the length, and moves the content up if it takes more than the one byte. */
  endDelimited(start: number): void {
    const length = this.position - start;
    if (length < 0x80) {
      this.bytes[start - 1] = length;
      return;
    }
    this.reserve(MaxSize.Varint32);
    const extra = ((31 - Math.clz32(length)) / 7) | 0;
    this.bytes.copyWithin(start + extra, start, start + length);
    this.position = start - 1;
    this.varint(length);
    this.position += length;
  }
}
