/** One interface over the sources that a stream of bytes may come from. */

import { toBytes } from "@wiretable/runtime/codec";
import { wayToBytes } from "@wiretable/runtime/message";
import { classOf } from "@wiretable/runtime/wire";

type Chunk = ArrayBufferView | ArrayBufferLike;

interface ReadResult {
  done?: boolean | undefined;
  value?: unknown;
}

/** A Web `ReadableStream`. The global is not named, since not every project has its type. */
interface WebStream {
  getReader(): {
    read(): Promise<{ done: boolean; value?: Chunk | undefined }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

/**
 * Where a stream of bytes comes from: a Web `ReadableStream`, a Node stream, any iterable or async iterable of chunks,
 * or one buffer. The chunks may be cut anywhere.
 */
export type ChunkSource = AsyncIterable<Chunk> | Iterable<Chunk> | WebStream | Chunk;

export interface Chunks {
  read(): ReadResult | Promise<ReadResult>;
  /** Tells a source that has not ended that no more is wanted. A read that waits then settles, in either way. */
  cancel(isReading: boolean): unknown;
  /** The last call, however the reading ends. */
  release?(): void;
}

const isChunk = (value: unknown): value is Chunk => ArrayBuffer.isView(value) || classOf(value).endsWith("ArrayBuffer");

export function bytesOf(chunk: unknown): Uint8Array {
  if (chunk instanceof Uint8Array) return chunk;
  if (isChunk(chunk)) return toBytes(chunk);
  const hint = (typeof chunk === "string" ? "; read the source with no encoding" : "") + wayToBytes(chunk);
  throw new TypeError(`decodeDelimited takes chunks of bytes, got ${classOf(chunk)}${hint}`);
}

/** The part of a Node stream by which it is closed. */
interface NodeStream {
  on(event: "error", listener: () => void): unknown;
  destroy(): unknown;
}

const ignore = (): void => {};

/**
 * An async iterator is mostly a generator, as that of a Node stream is. Its `return` does nothing before the first `next`,
 * and waits behind one that is pending. At those times a stream is destroyed from outside, and nothing is waited for.
 */
function iterate(source: AsyncIterable<Chunk> & Partial<NodeStream>): Chunks {
  const iterator = source[Symbol.asyncIterator]();
  let endRead: ((result: ReadResult) => void) | undefined;
  return {
    read: () =>
      new Promise((resolve, reject) => {
        endRead = resolve;
        Promise.resolve(iterator.next()).then(resolve, reject);
      }),
    cancel(isReading) {
      // Between reads the iterator does better: it closes the request of an HTTP server, but leaves the socket for a reply.
      if ((isReading || !endRead) && source.on && source.destroy) {
        // A stream that is still opening may yet fail, and an error with no listener would end the process.
        source.on("error", ignore);
        source.destroy();
      }
      if (!isReading) return iterator.return?.();
      endRead?.({ done: true });
      Promise.resolve(iterator.return?.()).catch(ignore);
    },
  };
}

/** For a `Response` or a `Request`, and for a `Blob`. */
function wayToStream(source: unknown): string {
  if ("body" in Object(source)) return "; pass its body";
  return "stream" in Object(source) ? "; pass its stream()" : "";
}

export function openChunks(source: ChunkSource): Chunks {
  const any = (isChunk(source) ? [source] : source) as Partial<WebStream & AsyncIterable<Chunk> & Iterable<Chunk>>;
  // Some browsers cannot iterate a stream, and an iterator could not be cancelled in the middle of a read.
  const reader = any?.getReader?.();
  if (reader) return { read: () => reader.read(), cancel: () => reader.cancel(), release: () => reader.releaseLock() };
  if (any?.[Symbol.asyncIterator]) return iterate(any as AsyncIterable<Chunk>);
  const iterator = any?.[Symbol.iterator]?.();
  if (iterator) return { read: () => iterator.next(), cancel: () => iterator.return?.() };
  throw new TypeError(
    `decodeDelimited takes a stream, an iterable of chunks or bytes, got ${classOf(source)}${wayToStream(source)}`,
  );
}
