/** Gives tables the code of a compiled module. The form of that code may change in any release. */

import type { Code } from "../engine/specialize/factory";
import { childOf } from "../table/lower";
import type { Table } from "../table/table";

/**
 * Gives `root` its code, and each table that it reaches its own. `code` must have been written for an equal table, by
 * a build with this one's fingerprint.
 */
export function attachCode(root: Table, code: Code): void {
  // A list that grows while it is walked, since a chain of types may be longer than the stack.
  const pending: [Table, Code][] = [[root, code]];
  for (const [table, own] of pending) {
    if (table.code) continue;
    table.code = own;
    for (const [index, child] of Object.entries(own()[1])) pending.push([childOf(table.fields[Number(index)]), child]);
  }
}
