/** Node's `Buffer`. It is not named, since not every project has its type. */
export type NodeBuffer = typeof globalThis extends { Buffer: { isBuffer(value: unknown): value is infer Buffer } }
  ? Buffer
  : Uint8Array<ArrayBuffer>;

interface Globals {
  Buffer?: { from(buffer: ArrayBufferLike, offset: number, length: number): Uint8Array };
}

/** grpc-js writes nothing but a `Buffer`. Where there is none, as in a browser, the bytes stay as they are. */
export function asBuffer(bytes: Uint8Array): NodeBuffer {
  return ((globalThis as Globals).Buffer?.from(bytes.buffer, bytes.byteOffset, bytes.length) ?? bytes) as NodeBuffer;
}
