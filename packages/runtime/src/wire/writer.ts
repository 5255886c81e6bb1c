import { copyInto } from "./bytes";

/** Writes the values of the wire format, front to back. Only `raw` makes room for itself. */
export class Writer {
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);
  position = 0;

  reserve(size: number): void {
    if (this.position + size <= this.bytes.length) return;
    const bytes = new Uint8Array(this.position * 2 + size);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  /** Takes the two halves as 32-bit integers, signed or not. */
  varint(low: number, high = 0): void {
    let { bytes, position } = this;
    while (high || low >>> 7) {
      bytes[position++] = low | 0x80;
      low = (low >>> 7) | (high << 25);
      high >>>= 7;
    }
    bytes[position] = low;
    this.position = position + 1;
  }

  raw(source: Uint8Array, start = 0, end = source.length): void {
    this.reserve(end - start);
    copyInto(this.bytes, this.position, source, start, end);
    this.position += end - start;
  }
}
