/** For JSON, text and the helpers, which read every message this way. The encoders count keys instead; see reading.ts. */

import { isPlain, type Message } from "../../message/object";
import { besideTable } from "../../table/beside";
import type { Table } from "../../table/table";
import { isPolluted, readable, reading } from "./reading";

/** The keys that were last found in a value, by place. All are known ones. */
const lastKeysOf = /* @__PURE__ */ besideTable((): string[] => []);

/** Successive values mostly have the same keys in the same order, and then none needs to be looked up. */
function hasOnlyKnownKeys(table: Table, value: Message): boolean {
  const lastKeys = lastKeysOf(table);
  let index = 0;
  for (const key in value) {
    if (key !== lastKeys[index]) {
      if (!table.shape.knownKeys.has(key)) return false;
      lastKeys[index] = key;
    }
    index++;
  }
  return true;
}

/** `readable`, with a shortcut for a plain object that has nothing but fields. */
export function fieldsIn(table: Table, value: unknown): Message {
  const { mends, admits } = table.shape;
  const isDirect = isPlain(value) && !table.shadows && !mends && !reading.isCareful && !isPolluted();
  const isGood = isDirect && (!admits || admits(value)) && (!table.checksKeys || hasOnlyKnownKeys(table, value));
  return isGood ? value : readable(table, value);
}
