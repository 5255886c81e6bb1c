/** The items of a MessageSet, which are groups that hold the number of an extension and its message, in either order. */

import { ItemTag } from "../../abi/wire";
import type { Field, Table } from "../../table/table";
import type { Reader } from "../../wire/reader";

export type FindItem = typeof findItem;

/** Reads again, from `content`, an item that `skip` has passed. If it is a known extension, gives that and stands at its length. */
export function findItem(reader: Reader, table: Table, content: number, depth: number): Field | undefined {
  let number: number | undefined;
  let payload = 0;
  reader.position = content;
  for (let tag = reader.tag(); tag !== ItemTag.Start + 1; tag = reader.tag()) {
    if (tag === ItemTag.Message) payload ||= reader.position;
    if (tag === ItemTag.Number && number === undefined) number = reader.varint();
    else reader.skip(tag, depth);
  }
  reader.position = payload;
  return payload && number ? table.byNumber[number] : undefined;
}
