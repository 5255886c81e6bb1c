/** What the code that is generated for a type is, whether `eval` or a compiled module supplies it. */

import type { Table } from "../../table/table";

/** The functions that a type can have. */
export const PARTS = ["builder", "flattener", "tiny"] as const;
export type Part = (typeof PARTS)[number];

/** All that generated source may call. */
// biome-ignore format: a list of names reads best in few lines
export const HELPER_NAMES = [
  "heap", "childOf", "put", "emptyValue", "readShortAscii", "decline",
  "build", "builderOf", "cutString", "inputBytes", "readValue", "readField", "isZero", "addUnknown",
  "tape", "unknownFields", "flattenerOf", "isPlain", "readable", "reject", "walkField", "walkUnknown",
] as const;
export type Helpers = Record<(typeof HELPER_NAMES)[number], unknown>;

/** Makes one of a type's functions. Its body is what `factorySource` returns. */
export type Factory = (table: Table, helpers: Helpers) => unknown;

/** In a compiled module: one type's factories, and by the index of each message field the code of that field's type. */
export type Code = () => [factories: Partial<Record<Part, Factory>>, children: Record<number, Code>];

/** Makes factories at run time. */
export interface Evaluator {
  isAllowed(): boolean;
  /** Undefined if the type has no such part, or if the host has stopped allowing `eval`. */
  factory(table: Table, part: Part): Factory | undefined;
}
