/** The runtime's estimate for `maxDecodedBytes` knows nothing of the defaults that proto-loader fills in. */

import { Cost } from "@wiretable/runtime/abi/cost";
import { childOf } from "@wiretable/runtime/table/lower";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { formOf } from "./form";

/** Lists and maps are counted already. Any other default that is an object is bytes or a `Long`. */
function costOfDefault(field: Field): number {
  const empty = !field.repeated && formOf(field).empty?.();
  if (!empty || typeof empty !== "object") return 0;
  return field.field.kind === "bytes" ? Cost.TypedArray : Cost.Boxed;
}

/** The entry of a map pays for its value too, which is made even if it is missing. */
function costOfDefaults({ fields, mapEntry }: Table): number {
  if (mapEntry && fields[1].field.message) return costOfDefaults(childOf(fields[1]));
  return fields.reduce((sum, field) => sum + costOfDefault(field), 0);
}

const counted = new WeakSet<Table>();

/** Adds to each message field that `root` reaches the cost of its message's defaults. No engine must have read it yet. */
export function countDefaults(root: Table): void {
  const tables = new Set([root]);
  for (const table of tables) {
    if (counted.has(table)) continue;
    counted.add(table);
    for (const field of table.fields) {
      if (!field.field.message) continue;
      (field as { cost: number }).cost += costOfDefaults(childOf(field));
      tables.add(childOf(field));
    }
  }
}
