/** What the code that is generated for a type is, and where it comes from: a compiled module, or `eval`. */

import type { Table } from "../../table/table";

/** The functions that a type can have. The first two work with the kernel, and the last two make one pass without it. */
export type Part = "builder" | "flattener" | "decoder" | "encoder";

/** Makes one of a type's functions. Its body is what `factorySource` returns, and `helpers` are all that it may call. */
export type Factory = (table: Table, helpers: object) => unknown;

/**
 * In a compiled module: one type's factories of one kind, and by the index of each message field the code of that field's
 * type. A type that has fields from other modules has the `signatureOf` the table that its code was written for.
 */
export type Code = () => [
  factories: Partial<Record<Part, Factory>>,
  children: Record<number, Code>,
  signature?: number,
];

/** The two kinds are apart so that a bundler can drop one of them. */
export interface TypeCode {
  readonly kernel: Code;
  readonly onePass?: Code;
}

/** Makes a factory at run time. Undefined if the type has no such part, or if the host has stopped allowing `eval`. */
export type Evaluator = (table: Table, part: Part) => Factory | undefined;

/** For the parts that no compiled module has code for. It is handed in so that this file imports no writer of source. */
let evaluator: Evaluator | undefined;

export function useEvaluator(given: Evaluator): void {
  evaluator = given;
}

/** One of a type's functions, or undefined if it cannot be had. */
export function make<Made>(table: Table, part: Part, helpers: object): Made | undefined {
  const code = table.compiled?.code as TypeCode | undefined;
  const factory = code?.kernel()[0][part] ?? code?.onePass?.()[0][part] ?? evaluator?.(table, part);
  return factory?.(table, helpers) as Made | undefined;
}
