/**
 * Which types have a one-pass decoder. The engines ask too, and they are in the main chunk. The writers of source must not
 * be: in CommonJS, the specializer's chunk lists them as it loads, which is before the main chunk has any exports.
 */

import type { Table } from "../../table/table";
import { hasTemplate } from "../shared/blank";

/** Each field takes a variable, and so room on the stack at every level. */
const MOST_FIELDS = 200;

export function hasDecoder(table: Table): boolean {
  return !table.messageSet && !hasTemplate(table) && table.fields.length <= MOST_FIELDS;
}
