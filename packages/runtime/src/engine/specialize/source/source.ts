/**
 * The source of a type's factories, for `eval` and for compiled modules alike.
 *
 * It holds no text from the schema. It does not depend on the limits or on `engine`, so that a compiled type keeps its
 * code when those change. The files of this folder are pure functions of a table, and import no engine.
 */

import type { Table } from "../../../table/table";
import type { Part } from "../factory";
import { builderSource } from "./builder";
import { decoderSource } from "./decoder";
import { encoderSource } from "./encoder";
import { flattenerSource } from "./flattener";
import { helperNames } from "./helpers";

const WRITERS: Record<Part, (table: Table) => string | undefined> = {
  builder: builderSource,
  flattener: flattenerSource,
  decoder: decoderSource,
  encoder: encoderSource,
};

/**
 * The body of a `Factory`, whose parameters are `table` and `helpers`; undefined if the type has no such part.
 *
 * A writer's source may name the helpers, and for the field at each index: the field itself (`f0`), its key (`k0`), its
 * case key (`case0`) and a place for the function of its message type (`child0`). Those that it names are declared.
 * A lean module imports each helper, and passes its own `declareHelpers`.
 */
export function factorySource(
  table: Table,
  part: Part,
  declareHelpers = (names: string[]): string => `const { ${names} } = helpers;`,
): string | undefined {
  const source = WRITERS[part](table);
  if (!source) return undefined;
  const words = new Set(source.match(/\w+/g));
  /** The names with this prefix, by index, with a hole for each that the source does not use. */
  const named = (prefix: string): string[] =>
    table.fields.map(({ index }) => (words.has(prefix + index) ? prefix + index : ""));
  const constants = (prefix: string, list: string): string =>
    named(prefix).some(Boolean) ? `const [${named(prefix).join().replace(/,+$/, "")}] = ${list};` : "";
  const children = named("child").filter(Boolean);
  return [
    declareHelpers(helperNames().filter((name) => words.has(name))),
    constants("f", "table.fields"),
    constants("k", "table.fields.map((field) => field.key)"),
    constants("case", "table.fields.map((field) => field.caseKey)"),
    children.length ? `let ${children};` : "",
    source,
  ].join("");
}
