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

/**
 * Node's standard streams suit pipes and terminals alone. They take a short write to a file for a whole one, and read a
 * directory as if it were empty.
 */
export function isOnDisk(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isFile() || stats.isDirectory() || stats.isBlockDevice();
}

function writeToStream(piece: Piece): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(piece, (error) => (error ? reject(error) : resolve())));
}

export async function print(content: Content): Promise<void> {
  // The callback of the write is given the error too.
  process.stdout.on("error", () => {});
  const write = isOnDisk(STANDARD_OUTPUT) ? (piece: Piece) => writeFileSync(STANDARD_OUTPUT, piece) : writeToStream;
  try {
    for await (const piece of piecesOf(content)) await write(piece);
  } catch (error) {
    throw fileError("write", "standard output", error);
  }
}

/** Adds to `staged` the file that it writes, unless that is a device or a pipe, which cannot be replaced. */
async function writeFile(path: string, content: Content, staged: Map<string, StagedFile>): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  const isReplaceable = (old?.isFile() ?? true) && !OPEN_DESCRIPTOR.test(path);
  function stage(): number {
    const file = new StagedFile(path, old);
    staged.set(path, file);
    return file.descriptor;
  }
  // A file is staged only when there is something to write, so a process that is killed before then leaves nothing.
  let descriptor = isReplaceable ? undefined : openSync(path, "a");
  try {
    for await (const piece of piecesOf(content)) {
      descriptor ??= stage();
      writeFileSync(descriptor, piece);
    }
    descriptor ??= stage();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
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
