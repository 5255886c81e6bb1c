/** The file, or standard input, that `decode` and `encode` read. */

import { openSync, read } from "node:fs";
import { promisify } from "node:util";
import { fileError, UsageError } from "./errors";
import { isOnDisk, isOutput } from "./output";

const CHUNK_SIZE = 2 ** 16;
const STANDARD_INPUT = 0;

export interface Input {
  /** What errors call it. */
  readonly name: string;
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
export function openInput(path: string | undefined, outputPath: string): Input {
  const isStandard = path === undefined || path === "-" || path === "/dev/stdin";
  const name = isStandard ? "<stdin>" : path;
  try {
    const descriptor = isStandard ? STANDARD_INPUT : openSync(path, "r");
    // A conversion may lose data, so it must not replace its input; and one that appended to it would never end.
    if (isOutput(descriptor, outputPath)) throw new UsageError("the input and the output are the same file");
    const chunks = isStandard && !isOnDisk(descriptor) ? process.stdin : chunksOf(descriptor);
    return { name, chunks: withNamedErrors(name, chunks) };
  } catch (error) {
    throw fileError("read", name, error);
  }
}
