/** What the code that is generated for a type is, and where it comes from: a compiled module, or `eval`. */

import type { Table } from "../../table/table";
import type { Part } from "../generator/factory-source";
import { type Factory, generatedFor } from "../shared/generated";

/** Makes a factory at run time. Undefined if the type has no such part, or if the host has stopped allowing `eval`. */
export type Evaluator = (table: Table, part: Part) => Factory | undefined;

/** For the parts that no compiled module has code for. It is handed in so that this file imports no writer of source. */
let evaluator: Evaluator | undefined;

export function useEvaluator(given: Evaluator): void {
  evaluator = given;
}

/** One of a type's functions, or undefined if it cannot be had. */
export function make<Made>(table: Table, part: Part, helpers: object): Made | undefined {
  const generated = generatedFor(table.shape.descriptor, table.settings);
  const factory = ((part === "builder" || part === "flattener") && generated?.[part]) || evaluator?.(table, part);
  return factory?.(table, helpers) as Made | undefined;
}
