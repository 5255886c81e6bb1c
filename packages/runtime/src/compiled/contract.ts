/** The versions by which a runtime knows what it can do with a module of another release. */

import { SchemaError } from "../errors";

/**
 * The version of all that generated code relies on: its helpers, the tables and the layouts of the kernel. It goes up
 * when the code that is written for a schema changes, which test/compiled/contract.test.js notices. Lean
 * modules of every earlier contract must still run, since they have no schema to fall back on.
 */
export const CONTRACT = 2;

/** How a module holds its schema and hands it over. A format is frozen, and every later release reads it. */
export const enum Format {
  /** One module for a whole schema: module.ts. */
  Schema = 1,
  /** A module for each file: file.ts. */
  File = 2,
}

export function checkFormat(format: number, expected: Format): void {
  if (format === expected) return;
  throw new SchemaError(
    `a compiled module has format ${format}, but this wiretable reads format ${expected}; ` +
      "upgrade wiretable, or compile the module again with the installed one",
  );
}
