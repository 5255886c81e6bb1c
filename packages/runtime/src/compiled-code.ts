/** The code of a compiled module, and which tables it is for. Its form may change in any release. */

import { type Factory, type Part, type Supplier, useSupplier } from "./engine/wasm/specialize/run";
import { childOf } from "./table/lower";
import type { Table } from "./table/table";

/** One type's factories, and by the index of each message field the code of that field's type. */
export type Code = () => [factories: Partial<Record<Part, Factory>>, children: Record<number, Code>];

const codeByTable = /* @__PURE__ */ new WeakMap<Table, Code>();

const supplier: Supplier = {
  covers: (table) => codeByTable.has(table),
  factory(table, part) {
    const code = codeByTable.get(table);
    if (!code) return undefined;
    const [factories, children] = code();
    // Only this type's functions can ask for its children's.
    for (const [index, child] of Object.entries(children)) codeByTable.set(childOf(table.fields[+index]), child);
    return factories[part];
  },
};

/** `code` must have been written for an equal table, by a build with this one's fingerprint. */
export function attachCode(table: Table, code: Code): void {
  codeByTable.set(table, code);
  useSupplier("compiled", supplier);
}

export function codeOf(table: Table): Code | undefined {
  return codeByTable.get(table);
}
