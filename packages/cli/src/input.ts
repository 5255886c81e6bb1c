/** The file, or standard input, that `decode` and `encode` read. */

import { openSync, read } from "node:fs";
import { promisify } from "node:util";
import { fileError } from "./errors";
import { isOnDisk } from "./output";

const CHUNK_SIZE = 2 ** 16;
const STANDARD_INPUT = 0;

export interface Input {
  /** What errors call it. */
  readonly name: string;
  readonly descriptor: number;
  readonly chunks: AsyncIterable<Uint8Array>;
}

/** A stream would read ahead, and on a named pipe that read would keep the process alive after a failure. */
async function* chunksOf(descriptor: number): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_SIZE);
  for (;;) {
    const { bytesRead } = await promisify(read)(descriptor, buffer, 0, CHUNK_SIZE, null);
    if (!bytesRead) return;
    yield buffer.slice(0, bytesRead);
  }
}

async function* withNamedErrors(name: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* chunks;
  } catch (error) {
    throw fileError("read", name, error);
  }
}

/** With no path, or `-`, it is standard input. */
export function openInput(path: string | undefined): Input {
  const isStandard = path === undefined || path === "-" || path === "/dev/stdin";
  const name = isStandard ? "<stdin>" : path;
  try {
    const descriptor = isStandard ? STANDARD_INPUT : openSync(path, "r");
    const chunks = isStandard && !isOnDisk(descriptor) ? process.stdin : chunksOf(descriptor);
    return { name, descriptor, chunks: withNamedErrors(name, chunks) };
  } catch (error) {
    throw fileError("read", name, error);
  }
}

/** The problem with an input that is past `--max-bytes`. */
export const tooLong = (limit: number): string => `one message is over ${limit} bytes (see --max-bytes)`;

/** All of the input. It stops reading once that is longer than `limit`. */
export async function readWhole({ name, chunks }: Input, limit: number): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw new Error(`${name}: ${tooLong(limit)}; for a stream of messages, use --delimited`);
    pieces.push(chunk);
  }
  return Buffer.concat(pieces);
}
