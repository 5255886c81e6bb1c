/** Runs a loader over the files on disk. One loader serves both the blocking and the asynchronous way. */

import { readFileSync } from "node:fs";
import { SchemaError } from "@wiretable/runtime";
import { decodeEscaping } from "@wiretable/runtime/wire";

/**
 * Yields each path that it wants, and is given its text, or undefined if no file is there. Bytes that are not UTF-8 are
 * escaped, as in a proto2 string, so that a default in Latin-1 keeps them.
 */
export type Reading<T> = Generator<string, T, string | undefined>;

function ignoreAbsence(error: unknown, path: string): undefined {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code !== "ENOENT" && code !== "ENOTDIR" && code !== "EISDIR" && code !== "ENAMETOOLONG") {
    throw new SchemaError(message, path);
  }
}

export function readAllSync<T>(loading: Reading<T>): T {
  let step = loading.next();
  while (!step.done) {
    let text: string | undefined;
    try {
      text = decodeEscaping(readFileSync(step.value));
    } catch (error) {
      ignoreAbsence(error, step.value);
    }
    step = loading.next(text);
  }
  return step.value;
}

export async function readAll<T>(loading: Reading<T>): Promise<T> {
  const { readFile } = await import("node:fs/promises");
  let step = loading.next();
  while (!step.done) {
    const path = step.value;
    step = loading.next(
      await readFile(path)
        .then(decodeEscaping)
        .catch((error) => ignoreAbsence(error, path)),
    );
  }
  return step.value;
}
