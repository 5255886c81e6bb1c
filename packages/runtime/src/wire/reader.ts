import type { Decoder } from "#host";
import { MaxSize, WireType } from "../abi/wire";
import type { DecodeErrorCode } from "../errors";
import { copyBytes, viewBytes } from "./bytes";
import { MissingCodecError, readShortAscii } from "./utf8";

const IS_FAULT: unique symbol = /* @__PURE__ */ Symbol.for("wiretable.fault");

/** Bad input, on its way out of the decoder. Each message that it leaves adds a step to `path`. */
export class Fault {
  path = "";

  /** By a registered brand, since a helper from the CommonJS build runs the reference of a type from the ESM build. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return IS_FAULT in Object(value);
  }

  get [IS_FAULT](): boolean {
    return true;
  }

  constructor(
    readonly code: DecodeErrorCode,
    readonly problem: string,
    readonly offset: number,
  ) {}
}

/** Turns a 64-bit integer into its halves, and back. */
export const scratch = /* @__PURE__ */ new DataView(new ArrayBuffer(8));

/** Reads the values of the wire format, never past `end`. It accepts and refuses what upb does. */
export class Reader {
  position = 0;
  /** The end of the message being read. */
  end: number;
  /** The high half of the last varint. */
  high = 0;
  #view: DataView | undefined;
  #slice: typeof viewBytes | undefined;

  constructor(readonly bytes: Uint8Array) {
    this.end = bytes.length;
  }

  /** Gives the low half, signed. */
  varint(maxSize: number = MaxSize.Varint): number {
    const byte = this.position < this.end ? this.bytes[this.position] : 0x80;
    if (byte >= 0x80) return this.#longVarint(maxSize);
    this.position++;
    this.high = 0;
    return byte;
  }

  /** Apart from `varint`, so that the usual case is small enough to be inlined. */
  #longVarint(maxSize: number): number {
    const { bytes, position: start } = this;
    let low = 0;
    let high = 0;
    for (let size = 0, shift = 0; size < maxSize; size++, shift += 7) {
      if (start + size >= this.end) throw new Fault("truncated", "a varint runs past the end of its message", start);
      const byte = bytes[start + size];
      const bits = byte & 0x7f;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >> 4 : bits << (shift - 32);
      if (byte < 0x80) {
        this.position = start + size + 1;
        this.high = high;
        return low;
      }
    }
    throw new Fault("invalid-varint", `a varint is longer than ${maxSize} bytes`, start);
  }

  /** Gives the tag as a signed 32-bit integer. */
  tag(): number {
    const start = this.position;
    const tag = this.varint(MaxSize.Varint32);
    if (this.high || !(tag >>> 3) || (tag & 7) > WireType.Fixed32) {
      throw new Fault("invalid-tag", "a tag has no valid field number or wire type", start);
    }
    return tag;
  }

  /** Reads a length, and gives the position at which that many bytes end. */
  delimited(): number {
    const start = this.position;
    const length = this.varint(MaxSize.Varint32) >>> 0;
    if (this.high || length > this.end - this.position) {
      throw new Fault("truncated", `length ${length + this.high * 2 ** 32} runs past the end of its message`, start);
    }
    return (this.position + length) | 0;
  }

  /** Passes 4 or 8 bytes, and gives their position in `view`. */
  fixed(size: number): number {
    const { position } = this;
    if (position + size > this.end) throw new Fault("truncated", "a value runs past the end of its message", position);
    this.position += size;
    return position;
  }

  /** Made on first use, since that costs as much as a few fields. */
  get view(): DataView {
    this.#view ??= new DataView(this.bytes.buffer, this.bytes.byteOffset);
    return this.#view;
  }

  string(decoder: Decoder): string {
    const end = this.delimited();
    const { bytes, position: start } = this;
    this.position = end;
    const short = readShortAscii(bytes, start, end);
    if (short !== undefined) return short;
    try {
      // A browser's decoder refuses memory that is shared or can be resized.
      this.#slice ??=
        bytes.buffer instanceof ArrayBuffer && !(bytes.buffer as { resizable?: true }).resizable
          ? viewBytes
          : copyBytes;
      return decoder.decode(this.#slice(bytes, start, end));
    } catch (error) {
      if (error instanceof MissingCodecError) throw error;
      throw (error as Error).name === "TypeError"
        ? new Fault("invalid-utf8", "the string is not valid UTF-8", start)
        : new Fault("max-decoded-bytes", "the string is longer than this host allows", start);
    }
  }

  /** Skips the value after `tag`. `depth` is how many more levels of groups may open. */
  skip(tag: number, depth: number): void {
    switch (tag & 7) {
      case WireType.Varint:
        this.varint();
        break;
      case WireType.Delimited:
        this.position = this.delimited();
        break;
      case WireType.StartGroup:
        this.checkDepth(depth - 1);
        for (let inner = this.tag(); inner !== tag + 1; inner = this.tag()) this.skip(inner, depth - 1);
        break;
      case WireType.EndGroup:
        throw new Fault("invalid-tag", `group ${tag >>> 3} ends but is not open`, this.position);
      default:
        this.fixed((tag & 7) === WireType.Fixed64 ? 8 : 4);
    }
  }

  checkDepth(depth: number): void {
    if (depth < 0) throw new Fault("max-depth", "nested deeper than maxDepth", this.position);
  }
}
