import { Op } from "../abi/op";
import { childOf } from "./lower";
import type { Table } from "./table";

/** `root` and the tables that it reaches, nearest first. It stops lowering once it has more than `most`. */
export function tablesFrom(root: Table, most: number): Table[] {
  const tables = new Set([root]);
  for (const { fields } of tables) {
    for (const field of fields) if (field.op >= Op.Message && tables.size <= most) tables.add(childOf(field));
  }
  return [...tables];
}
