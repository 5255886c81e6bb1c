/**
 * The source of a type's factories, for `eval` and for compiled modules alike.
 *
 * It holds no text from the schema, and no regular expression or template literal, which `wiretable compile` could not
 * compact. It does not depend on the limits or on `engine`, so that a compiled type keeps its code when those change.
 */

import type { Dialect } from "../../../message/shape";
import type { Table } from "../../../table/table";
import { builderSource } from "./builder";
import { flattenerSource } from "./flattener";
import { HELPERS, type Part } from "./run";
import { tinySource } from "./tiny";

export type Writers = Record<Part, (table: Table) => string | undefined>;

/** A dialect brings writers of its own, which are made of the same pieces. */
export interface SpecializedDialect extends Dialect {
  writers?: Partial<Writers>;
}

export const WRITERS: Writers = {
  builder: builderSource,
  flattener: flattenerSource,
  tiny: tinySource,
};

/**
 * The body of a `Factory`, whose parameters are `table` and `helpers`; undefined if the type has no such part.
 * A writer's source may name the helpers, and for each field itself (`f0`), its key (`k0`) and a place for its child.
 */
export function factorySource(table: Table, part: Part): string | undefined {
  const { writers = WRITERS }: SpecializedDialect = table.settings;
  const source = writers[part]?.(table);
  if (!source) return undefined;
  const words = new Set(source.match(/\w+/g));
  const declare = (name: string, statement: string): string => (words.has(name) ? statement : "");
  const constants = table.fields.map(
    (_, index) =>
      declare(`f${index}`, `const f${index} = table.fields[${index}];`) +
      declare(`k${index}`, `const k${index} = table.fields[${index}].key;`) +
      declare(`child${index}`, `let child${index};`),
  );
  return `const { ${Object.keys(HELPERS).filter((name) => words.has(name))} } = helpers;
    ${constants.join("\n")}
    ${source}`;
}
