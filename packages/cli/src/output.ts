/** Where results go: standard output, or files that a failure leaves as they were. */

import { closeSync, fstatSync, openSync, statSync, writeFileSync } from "node:fs";
import { fileError } from "./errors";
import { StagedFile } from "./staged-file";

export type Piece = string | Uint8Array;

/** A whole text, or pieces. The next piece is requested only when the last has been written. */
export type Content = string | Iterable<Piece> | AsyncIterable<Piece>;

/** These paths may resolve to an ordinary file, but the shell opened it, perhaps to append, so it is not replaced. */
const OPEN_DESCRIPTOR = /^\/(dev\/stderr|(dev|proc\/self)\/fd\/\d+)$/;

const STANDARD_OUTPUT = 1;

export const isStandardOutput = (path: string): boolean => path === "-" || path === "/dev/stdout";

/** Whether `file`, a path or a descriptor, is the ordinary file that output to `outputPath` would change. */
export function isOutput(file: string | number, outputPath: string): boolean {
  const [input, output] = [file, isStandardOutput(outputPath) ? STANDARD_OUTPUT : outputPath].map(identityOf);
  return output !== undefined && output === input;
}

function identityOf(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    // Whatever is wrong with the path is reported when it is read or written.
    return undefined;
  }
}

const piecesOf = (content: Content) => (typeof content === "string" ? [content] : content);

export async function print(content: Content): Promise<void> {
  // The callback of the write is given the error too.
  process.stdout.on("error", () => {});
  for await (const piece of piecesOf(content)) {
    const error = await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (error) throw fileError("write", "standard output", error);
  }
}

/** Adds to `staged` the file that it writes, unless that is a device or a pipe, which cannot be replaced. */
async function writeFile(path: string, content: Content, staged: Map<string, StagedFile>): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  const isReplaceable = (old?.isFile() ?? true) && !OPEN_DESCRIPTOR.test(path);
  if (isReplaceable) staged.set(path, new StagedFile(path, old));
  const descriptor = staged.get(path)?.descriptor ?? openSync(path, "a");
  try {
    for await (const piece of piecesOf(content)) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes contents by path, where `-` is standard output. No file is replaced until all are whole. */
export async function writeOutputs(contents: Readonly<Record<string, Content>>): Promise<void> {
  const staged = new Map<string, StagedFile>();
  let path = "";
  try {
    for (path of Object.keys(contents)) {
      await (isStandardOutput(path) ? print(contents[path]) : writeFile(path, contents[path], staged));
    }
    for (path of staged.keys()) staged.get(path)?.commit();
  } catch (error) {
    throw fileError("write", path, error);
  } finally {
    for (const file of staged.values()) file.cleanUp();
  }
}
