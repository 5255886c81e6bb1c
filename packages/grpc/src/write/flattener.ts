/** The specialized tier's source for proto-loader's input: the runtime's flattener, with two tests of its own. */

import { refuse } from "@wiretable/runtime/engine/js/walk";
import { flattenerSource } from "@wiretable/runtime/engine/wasm/specialize/flattener";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { ANY } from "../dialect";
import { halves, parseDecimal, split } from "../halves";

/** Leaves in `halves` a 64-bit value that is not a `Long`. */
function toHalves(field: Field, value: unknown): void {
  if (typeof value === "string" && parseDecimal(value)) return;
  if (Number.isSafeInteger(value) && (value as number) >= 0) {
    halves[0] = value as number;
    halves[1] = (value as number) / 2 ** 32;
  } else split((field.coerce(value) ?? refuse()) as bigint);
}

export const FLATTENER_HELPERS = { halves, toHalves };

function halvesSource(index: number): string {
  return `let low, high;
    if (typeof value !== "object" || value === null || typeof (low = value.low) !== "number" ||
        typeof (high = value.high) !== "number") {
      toHalves(f${index}, value); low = halves[0]; high = halves[1];
    }`;
}

export function lenientFlattenerSource(table: Table): string {
  const isAlwaysOdd = table.fields.some(
    ({ key, field }) => key in Object.prototype || field.fullName === `${ANY}.value`,
  );
  const isOdd = `${isAlwaysOdd} || typeof message !== "object" || typeof message.$type === "object"`;
  return `const { halves, toHalves } = settingsOf(table).helpers;
    ${flattenerSource(table, { isOdd, halves: halvesSource })}`;
}
