import type { Table } from "./table";

let count = 0;

/**
 * Returns a function that gives an engine's own state for a table, and makes it with `create` on first use. The state is
 * asked for with each message, and a place in an array is several times quicker to find than one in a `WeakMap`.
 */
export function besideTable<State>(create: (table: Table) => State): (table: Table) => State {
  const place = count++;
  return (table) => {
    table.beside[place] ??= create(table);
    return table.beside[place] as State;
  };
}
