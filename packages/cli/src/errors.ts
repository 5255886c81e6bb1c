/** How the command fails. `main` prints the message of any error as one line. */

import { getSystemErrorMap } from "node:util";
import type { Schema } from "@wiretable/runtime";

/** Scripts rely on these numbers, so they must not change. */
export const ExitCode = { Success: 0, Failure: 1, Usage: 2 } as const;

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** Words an error of the system as `cannot read a.bin: permission denied`. Any other is given back as it is. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return new Error(`cannot ${verb} ${path}: ${getSystemErrorMap().get(errno as number)?.[1] ?? message}`, {
    cause: error,
  });
}

/** Whether the reader of the output has gone, as `head` does when it has enough. */
export function isClosedPipe(error: unknown): boolean {
  const { code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return code === "EPIPE";
}

export function report(message: string): void {
  // Input may be quoted in a message, and must neither break the line nor drive the terminal.
  const line = message.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
  console.error(`wiretable: ${line}`);
}

/** What `--lenient` accepted, or what is left out. */
export function reportWarnings({ warnings }: Pick<Schema, "warnings">): void {
  for (const { file, line, column, message } of warnings) {
    report(`warning: ${file}${line ? `:${line}:${column}` : ""}: ${message}`);
  }
}
