/** The messages of a stream, as an async iterator. */

import type { LeanType } from "@wiretable/runtime";
import { toBytes } from "@wiretable/runtime/codec";
import { bytesOf, type ChunkSource, type Chunks, openChunks } from "./chunks";
import { findExcess, footprintOf } from "./memory";
import { DelimitedReader, streamError } from "./reader";

/** Turns chunks into what the iterator yields. */
type Reader<T> = Pick<DelimitedReader<T>, "push" | "next" | "end">;

/** Yields an array for each chunk that completes a message, or several if one could take too much memory. */
function inBatches<T>(type: LeanType<T>): Reader<T[]> {
  const reader = new DelimitedReader(type);
  const { batchLimit } = footprintOf(type);
  let fault: { error: unknown } | undefined;
  return {
    push: (chunk) => reader.push(chunk),
    end: () => reader.end(),
    next() {
      if (fault) throw fault.error;
      const messages: T[] = [];
      try {
        reader.drain(messages, batchLimit);
      } catch (error) {
        // The good messages before it are yielded first.
        if (!messages.length) throw error;
        fault = { error };
      }
      return messages.length ? messages : undefined;
    },
  };
}

/**
 * An async generator would be shorter. But each of its turns costs more than decoding a small message does, and it
 * cannot cancel its source before the first message or while it waits.
 */
class Messages<T> implements AsyncIterableIterator<T> {
  private isOpen = true;
  private isReading = false;
  /** Calls of `next` that have to wait are answered in order. This counts them, and `last` settles after them all. */
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly reader: Reader<T>,
    private readonly chunks: Chunks,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<T>> {
    if (this.isOpen && !this.waiting) {
      try {
        const value = this.reader.next();
        if (value) return Promise.resolve({ done: false, value });
      } catch (error) {
        return this.fail(error);
      }
    }
    const result = this.waiting++ ? this.last.then(() => this.pull()) : this.pull();
    const leave = (): number => this.waiting--;
    this.last = result.then(leave, leave);
    return result;
  }

  async return(): Promise<IteratorResult<T>> {
    await this.close(true);
    return { done: true, value: undefined };
  }

  /** Reads chunks until a message is whole. */
  private async pull(): Promise<IteratorResult<T>> {
    const { reader, chunks } = this;
    try {
      while (this.isOpen) {
        const value = reader.next();
        if (value) return { done: false, value };
        this.isReading = true;
        const { done, value: chunk } = await chunks.read();
        this.isReading = false;
        if (!this.isOpen) break;
        if (done) {
          await this.close(false);
          reader.end();
        } else {
          reader.push(bytesOf(chunk));
        }
      }
    } catch (error) {
      // workerd rejects the read that a cancel interrupts, where other hosts end it.
      const wasCancelled = this.isReading && !this.isOpen;
      this.isReading = false;
      if (!wasCancelled) return this.fail(error);
    }
    return { done: true, value: undefined };
  }

  private async fail(error: unknown): Promise<never> {
    // As in `for await`, a failure to cancel must not hide the cause.
    await this.close(true).catch(() => {});
    throw error;
  }

  private async close(isEarly: boolean): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    try {
      if (isEarly) await this.chunks.cancel(this.isReading);
    } finally {
      this.chunks.release?.();
    }
  }
}

/**
 * Decodes a stream of messages that each follow their length as a varint, for use in `for await`. A chunk is read only
 * when the messages before it have been taken. Leaving the loop early, or an error, cancels the source.
 *
 * @throws The loop throws a `DecodeError` if a message is not valid or is past a limit, or the stream ends inside one.
 */
export function decodeDelimited<T>(type: LeanType<T>, source: ChunkSource): AsyncIterableIterator<T> {
  return new Messages(new DelimitedReader(type), openChunks(source));
}

/**
 * Decodes a stream of messages that each follow their length as a varint, and yields them in arrays: the messages that
 * each chunk completes, cut so that no array takes more memory than `maxDecodedBytes`. For small messages that is
 * faster than `decodeDelimited`. Leaving the loop early, or an error, cancels the source.
 *
 * @throws The loop throws a `DecodeError` if a message is not valid or is past a limit, or the stream ends inside one.
 * The messages before it are yielded first.
 */
export function decodeDelimitedBatches<T>(type: LeanType<T>, source: ChunkSource): AsyncIterableIterator<T[]> {
  return new Messages(inBatches(type), openChunks(source));
}

/**
 * Decodes a buffer of messages that each follow their length as a varint, and returns them all. The limits of the type
 * hold for each message, and together they may take `maxDecodedBytes` of memory, or 16 MiB if that is more.
 *
 * @throws A `DecodeError` if a message is not valid or is past a limit, or the buffer ends inside one.
 */
export function decodeAllDelimited<T>(type: LeanType<T>, bytes: ArrayBufferView | ArrayBufferLike): T[] {
  const reader = new DelimitedReader(type, true);
  const messages: T[] = [];
  const input = toBytes(bytes);
  const excess = findExcess(footprintOf(type), input);
  if (excess) {
    const problem = "together the messages would take more memory than maxDecodedBytes; use decodeDelimitedBatches";
    throw streamError("max-decoded-bytes", type.typeName, problem, excess.count, excess.offset);
  }
  reader.push(input);
  reader.drain(messages, Number.POSITIVE_INFINITY);
  reader.end();
  return messages;
}
