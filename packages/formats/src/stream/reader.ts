/** Finds and decodes length-delimited messages in chunks that may be cut anywhere. It never waits. */

import { DecodeError, type DecodeErrorCode, type LeanType, stateOf } from "@wiretable/runtime";
import type { Engine } from "@wiretable/runtime/codec";
import { copyBytes, copyInto, likelyCause, MaxSize, TELLING_BYTES } from "@wiretable/runtime/wire";
import { problemOf } from "../explain";
import { type Footprint, footprintOf, mostFor } from "./memory";

const EMPTY: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

/** Stands for the length of a message while its prefix is not whole. */
const UNKNOWN = -1;

/** An engine is given this many messages at a time, so that the list of their bounds stays small. */
const MOST_AT_ONCE = 4096;

/** No user's code runs while it is in use. Positions count from where a batch starts, so that they fit. */
let bounds: Int32Array | undefined;

/**
 * A stream of another kind fails within so many messages, of which the header of a gRPC frame makes four. Later, its
 * start is only what a good stream may look like by chance.
 */
const MOST_BY_CHANCE = 8;

export class DelimitedReader<T> {
  /** How many messages have been given. */
  count = 0;
  private readonly maxBytes: number;
  /** A source may reuse its chunk, so the bytes are copied if the decoded message would alias them. */
  private readonly copies: boolean;

  /** The first bytes of the stream, for an error. */
  private readonly start: number[] = [];

  private chunk = EMPTY;
  /** Copied from `chunk`, whose own properties are slow to read. */
  private buffer = EMPTY.buffer;
  private byteOffset = 0;
  private position = 0;
  /** Where in the stream the prefix of the message being read starts. */
  private offset = 0;

  /** The value and the size of the prefix, as far as it has come. */
  private prefix = 0;
  private prefixSize = 0;
  private length = UNKNOWN;
  /** Holds the first `gatheredSize` bytes of a message that is not within one chunk. */
  private gathered = EMPTY;
  private gatheredSize = 0;

  /** `keepsChunks` says that the source never fills a chunk again. */
  constructor(
    private readonly type: LeanType<T>,
    keepsChunks = false,
  ) {
    const { maxBytes, bytes } = stateOf(type).settings;
    this.maxBytes = maxBytes;
    this.copies = bytes === "view" && !keepsChunks;
  }

  /** Takes the next chunk, once `next` has used up the last. */
  push(chunk: Uint8Array): void {
    const { start } = this;
    for (let at = 0; start.length < TELLING_BYTES && at < chunk.length; at++) start.push(chunk[at]);
    this.chunk = chunk;
    this.buffer = chunk.buffer;
    this.byteOffset = chunk.byteOffset;
    this.position = 0;
  }

  /** Returns undefined when the chunk is used up. It then holds on to none of it. */
  next(): T | undefined {
    const body = this.length !== UNKNOWN || this.readPrefix() ? this.readBody() : undefined;
    if (body) return this.decode(body);
    this.push(EMPTY);
  }

  /**
   * Adds to `messages` what `next` would return for this chunk, for as long as they are sure to fit in `room` bytes of
   * memory; the first needs no room. If it throws, those before the fault are there.
   */
  drain(messages: T[], room: number): void {
    const { engine } = stateOf(this.type).decoding;
    const footprint = footprintOf(this.type);
    for (;;) {
      // The type may warm up on the way.
      const { decodeMany } = engine();
      if (decodeMany && !this.copies && !this.prefixSize) room = this.drainWhole(messages, decodeMany, footprint, room);
      if (this.length !== UNKNOWN || this.readPrefix()) {
        room -= mostFor(footprint, this.length);
        if (room < 0 && messages.length) return;
      }
      const message = this.next();
      if (!message) return;
      messages.push(message);
    }
  }

  /**
   * Takes messages that lie whole in the chunk, up to the first with a prefix that `readPrefix` must judge. Returns what
   * is left of `room`.
   */
  private drainWhole(
    messages: T[],
    decodeMany: NonNullable<Engine["decodeMany"]>,
    footprint: Footprint,
    room: number,
  ): number {
    const { maxBytes, position } = this;
    const rest = new Uint8Array(this.buffer, this.byteOffset + position, this.chunk.length - position);
    bounds ??= new Int32Array(MOST_AT_ONCE * 2);
    let count = 0;
    for (let at = 0; at + 1 < rest.length && count < MOST_AT_ONCE; count++) {
      let length = rest[at++];
      if (length >= 0x80) {
        if (rest[at] >= 0x80) break;
        length = (length & 0x7f) | (rest[at++] << 7);
      }
      const most = mostFor(footprint, length);
      if (length > maxBytes || at + length > rest.length || most > room) break;
      room -= most;
      bounds[count * 2] = at;
      at += length;
      bounds[count * 2 + 1] = at;
    }
    if (!count) return room;
    if (decodeMany(rest, bounds.subarray(0, count * 2), messages)) {
      this.pass(count, position + bounds[count * 2 - 1]);
      return room;
    }
    for (const [index, message] of messages.splice(-count).entries()) {
      if (message) this.pass(1, position + bounds[index * 2 + 1]);
      messages.push(message ?? (this.next() as T));
    }
    return room;
  }

  /** Moves past `count` whole messages, to `end`. */
  private pass(count: number, end: number): void {
    this.count += count;
    this.offset += end - this.position;
    this.position = end;
  }

  /** Throws if the stream has ended inside a message. */
  end(): void {
    if (!this.prefixSize) return;
    const where = this.length === UNKNOWN ? "inside a length" : `after ${this.gatheredSize} of ${this.length} bytes`;
    throw this.error("truncated", `the stream ends ${where}`);
  }

  private readPrefix(): boolean {
    const { chunk } = this;
    while (this.position < chunk.length) {
      const byte = chunk[this.position++];
      const shift = 7 * this.prefixSize++;
      this.prefix += shift < 28 ? (byte & 0x7f) << shift : (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) {
        if (this.prefix > this.maxBytes) {
          throw this.error("max-bytes", `length ${this.prefix} is longer than maxBytes (${this.maxBytes})`);
        }
        this.length = this.prefix | 0;
        return true;
      }
      if (this.prefixSize === MaxSize.Varint) {
        throw this.error("invalid-varint", `a length is longer than ${MaxSize.Varint} bytes`);
      }
    }
    return false;
  }

  private readBody(): Uint8Array | undefined {
    const { chunk, position: start, length, gatheredSize } = this;
    const end = Math.min(start + length - gatheredSize, chunk.length);
    this.position = end;
    if (end - start < length) return this.gather(start, end);
    return this.copies ? copyBytes(chunk, start, end) : new Uint8Array(this.buffer, this.byteOffset + start, length);
  }

  /** Adds a part of the chunk to `gathered`, and gives that if it is now whole. */
  private gather(start: number, end: number): Uint8Array | undefined {
    const { chunk, length, gatheredSize } = this;
    const size = gatheredSize + end - start;
    if (size > this.gathered.length) {
      // The buffer grows as bytes arrive, since the prefix may claim any length. Doubling keeps the copying linear.
      const larger = new Uint8Array(Math.min(size * 2, length));
      larger.set(this.gathered);
      this.gathered = larger;
    }
    const { gathered } = this;
    copyInto(gathered, gatheredSize, chunk, start, end);
    this.gatheredSize = size;
    if (size < length) return undefined;
    this.gathered = EMPTY;
    this.gatheredSize = 0;
    return gathered;
  }

  private decode(body: Uint8Array): T {
    let message: T;
    try {
      message = this.type.decode(body);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      // What the whole stream is says more than what a slice of it looks like.
      const problem = this.cause() ? problemOf(error).replace(likelyCause(body), "") : problemOf(error);
      throw this.error(error.code, problem, error.path, this.offset + this.prefixSize + error.offset);
    }
    this.count++;
    this.offset += this.prefixSize + this.length;
    this.prefix = 0;
    this.prefixSize = 0;
    this.length = UNKNOWN;
    return message;
  }

  private cause(): string {
    return this.count < MOST_BY_CHANCE ? likelyCause(this.start) : "";
  }

  private error(code: DecodeErrorCode, problem: string, path = this.type.typeName, offset = this.offset) {
    return streamError(code, path, problem + this.cause(), this.count, offset);
  }
}

/** `count` is the number of messages before the one at fault. */
export function streamError(
  code: DecodeErrorCode,
  path: string,
  problem: string,
  count: number,
  offset: number,
): DecodeError {
  return new DecodeError(code, path, `${problem} (message ${count + 1}, byte ${offset})`, offset);
}
