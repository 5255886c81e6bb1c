import { networkError, RpcError } from "../error";

export const tooLarge = (maxBytes: number): RpcError =>
  new RpcError("resource_exhausted", `a message is larger than maxBytes (${maxBytes})`);

/** Reads a stream of chunks by counts of bytes. It takes memory for the bytes that come, never for those that are asked for. */
export class BodyReader {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  /** What is left of the last chunk. */
  #rest: Uint8Array = new Uint8Array(0);

  constructor(stream: ReadableStream<Uint8Array> | null) {
    this.#reader = stream?.getReader();
  }

  /** Gives fewer than `count` bytes only at the end. If one chunk has them all, they are not copied. */
  async read(count: number): Promise<Uint8Array> {
    let bytes = this.#take(count);
    let length = bytes.length;
    while (length < count) {
      try {
        const chunk = (await this.#reader?.read())?.value;
        if (!chunk) break;
        this.#rest = chunk;
      } catch (error) {
        throw networkError(error);
      }
      const piece = this.#take(count - length);
      const end = length + piece.length;
      if (length === 0) bytes = piece;
      else {
        // A first piece has no room to spare, so nothing is ever written into a chunk.
        if (end > bytes.length) {
          const larger = new Uint8Array(Math.min(2 * end, count));
          larger.set(bytes);
          bytes = larger;
        }
        bytes.set(piece, length);
      }
      length = end;
    }
    return length < bytes.length ? bytes.subarray(0, length) : bytes;
  }

  /** Stops as soon as there are more than `maxBytes`. */
  async readAll(maxBytes: number): Promise<Uint8Array> {
    const bytes = await this.read(Math.floor(maxBytes) + 1);
    if (bytes.length > maxBytes) throw tooLarge(maxBytes);
    return bytes;
  }

  cancel(): void {
    // That fails if the stream has failed, which `read` reports.
    this.#reader?.cancel().catch(() => {});
  }

  #take(count: number): Uint8Array {
    const rest = this.#rest;
    this.#rest = rest.subarray(count);
    return rest.subarray(0, count);
  }
}
