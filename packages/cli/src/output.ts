/** Where results go: standard output, or files that a failure leaves as they were. */

import { closeSync, fstatSync, openSync, statSync, writeFileSync } from "node:fs";
import { identityOf } from "@wiretable/adaptors";
import { fileError, UsageError } from "./errors";
import { StagedFile } from "./staged-file";

export type Piece = string | Uint8Array;

/** A whole text, or pieces. The next piece is requested only when the last has been written. */
export type Content = string | Iterable<Piece> | AsyncIterable<Piece>;

/** These paths may resolve to an ordinary file, but the shell opened it, perhaps to append, so it is not replaced. */
const OPEN_DESCRIPTOR = /^\/(dev\/stderr|(dev|proc\/self)\/fd\/\d+)$/;

const STANDARD_OUTPUT = 1;

export const isStandardOutput = (path: string): boolean => path === "-" || path === "/dev/stdout";

/** A path, or an open descriptor. */
export type File = string | number;

/** The files that a command reads, by what an error calls them. */
export type Inputs = Readonly<Partial<Record<"schema" | "input", readonly File[]>>>;

/** A conversion may lose data, so it must not replace what it reads; and one that appended to its input would never end. */
function refuseInputs(paths: readonly string[], inputs: Inputs): void {
  const outputs = new Map(paths.map((path) => [identityOf(isStandardOutput(path) ? STANDARD_OUTPUT : path), path]));
  outputs.delete(undefined);
  for (const [role, files] of Object.entries(inputs)) {
    const path = files.map((file) => outputs.get(identityOf(file))).find(Boolean);
    if (path) throw new UsageError(`the ${role} and the output are the same file${path === "-" ? "" : `, ${path}`}`);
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

/** Writes contents by path, where `-` is standard output. No file is replaced until all are whole, and no input ever. */
export async function writeOutputs(contents: Readonly<Record<string, Content>>, inputs: Inputs): Promise<void> {
  refuseInputs(Object.keys(contents), inputs);
  const staged = new Map<string, StagedFile>();
  let path = "";
  try {
    for (path of Object.keys(contents)) {
      await (isStandardOutput(path) ? print(contents[path]) : writeFile(path, contents[path], staged));
    }
    // A path such as `new/../shop.proto` leads somewhere only now that its folders are made.
    refuseInputs([...staged.keys()], inputs);
    for (path of staged.keys()) staged.get(path)?.commit();
  } catch (error) {
    throw fileError("write", path, error);
  } finally {
    for (const file of staged.values()) file.cleanUp();
  }
}
