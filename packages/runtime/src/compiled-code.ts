/** The code of a compiled module, and which tables it is for. Its form may change in any release. */

import { type Factory, type Part, type Supplier, useSupplier } from "./engine/wasm/specialize/run";
import { childOf } from "./table/lower";
import type { Table } from "./table/table";

/** One type's factories, and by the index of each message field the code of that field's type. */
export type Code = () => [factories: Partial<Record<Part, Factory>>, children: Record<number, Code>];

const codeByTable = /* @__PURE__ */ new WeakMap<Table, Code>();

const supplier: Supplier = {
  covers: (table) => codeByTable.has(table),
  factory: (table, part) => codeByTable.get(table)?.()[0][part],
};

/**
 * Gives `root` its code, and each table that it reaches its own. `code` must have been written for an equal table, by
 * a build with this one's fingerprint.
 */
export function attachCode(root: Table, code: Code): void {
  // A list that grows while it is walked, since a chain of types may be longer than the stack.
  const pending: [Table, Code][] = [[root, code]];
  for (const [table, own] of pending) {
    if (codeByTable.has(table)) continue;
    codeByTable.set(table, own);
    for (const [index, child] of Object.entries(own()[1])) pending.push([childOf(table.fields[+index]), child]);
  }
  useSupplier("compiled", supplier);
}

export function codeOf(table: Table): Code | undefined {
  return codeByTable.get(table);
}
