/**
 * The source of a type's factories, for `eval` and for generated modules with `engine: "wasm"` alike.
 *
 * It holds no text from the schema, though evaluate.ts adds plain names. It does not depend on the limits or on
 * `engine`, so that a compiled type keeps its code when those change. The files of this folder are pure functions of a
 * table, and import no engine.
 */

import type { Table } from "../../table/table";
import { framingOf } from "../shared/framing";
import { builderSource } from "./builder";
import { decodeEntrySource, encodeEntrySource } from "./entries";
import { flattenerSource } from "./flattener";
import { frameConstantsSource } from "./frame";
import { helperNames } from "./helpers";
import { decoderSource } from "./inline-decoder";
import { encoderSource } from "./inline-encoder";

/** The functions that a type can have. The first two work with the kernel, and the rest make one pass without it. */
export type Part = "builder" | "flattener" | "decoder" | "encoder" | "decodeEntry" | "encodeEntry";

const WRITERS: Record<Part, (table: Table) => string | undefined> = {
  builder: builderSource,
  flattener: flattenerSource,
  decoder: decoderSource,
  encoder: encoderSource,
  decodeEntry: decodeEntrySource,
  encodeEntry: encodeEntrySource,
};

/**
 * A minifier names variables by how many are declared around them. If all types declare the same, their minified code is
 * alike and compresses far better. So these helpers are declared even where they are not used, and so are the keys up
 * to a multiple of `KEYS_AT_ONCE`.
 */
const USUAL_HELPERS: Partial<Record<Part, string[]>> = {
  builder: ["childOf", "builderOf", "cutString"],
  flattener: ["childOf", "flattenerOf", "walkField"],
};

const KEYS_AT_ONCE = 8;

/**
 * The body of a `Factory`, whose parameters are `table` and `helpers`; undefined if the type has no such part.
 *
 * A writer's source may name the helpers, and for the field at each index: the field itself (`f0`), its key (`k0`), its
 * case key (`case0`), the low values of its closed enum (`mask0`) and a place for the function of its message type (`child0`). Those that it names are declared.
 */
export function factorySource(table: Table, part: Part): string | undefined {
  const source = WRITERS[part](table);
  if (!source) return undefined;
  const words = new Set([...(source.match(/\w+/g) ?? []), ...(USUAL_HELPERS[part] ?? [])]);
  if (/\bmask\d/.test(source)) words.add("lowMask");
  const declare = (prefix: string, statement: (index: number) => string): string =>
    table.fields.map(({ index }) => (words.has(prefix + index) ? statement(index) : "")).join("");
  const keyCount = Math.ceil(table.fields.length / KEYS_AT_ONCE) * KEYS_AT_ONCE;
  const keys = Array.from({ length: keyCount }, (_, index) => `k${index}`);
  return [
    `const { ${helperNames().filter((name) => words.has(name))} } = helpers;`,
    `const [${keys}] = table.fields.map((field) => field.key);`,
    declare("f", (index) => `const f${index} = table.fields[${index}];`),
    declare("case", (index) => `const case${index} = table.fields[${index}].caseKey;`),
    declare("mask", (index) => `const mask${index} = lowMask(table.fields[${index}].declared);`),
    declare("child", (index) => `let child${index};`),
    framingOf(table) ? frameConstantsSource(table, words) : "",
    source,
  ].join("");
}
