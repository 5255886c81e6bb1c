/** Where the fields of a table lie in the kernel's records. abi/record.ts has the format. */

import { RecordWord } from "../../abi/record";
import type { Oneof } from "../../message/oneof";
import { besideTable } from "../../table/beside";
import { wordsOf } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { isInTemplate } from "../shared/blank";

/** One field in a record. Positions are in words. */
export interface Place {
  readonly field: Field;
  readonly slot: number;
  /** For a list, the words that an element takes. */
  readonly stride: number;
  /** The template of its table has its absent value. */
  readonly prefilled: boolean;
  /** A record says whether the field is set. Otherwise its slot, which starts as zero, reads as the absent value. */
  readonly tracked: boolean;
  /** The word that says whether the field is set. In a oneof it equals `mark`; otherwise it has that bit. */
  readonly markWord: number;
  readonly mark: number;
}

export interface Layout {
  /** In the order of the table's fields. */
  readonly places: readonly Place[];
  /** The same, as a builder sees them: those that it stores in any case, and those that it stores if they are set. */
  readonly filled: readonly Place[];
  readonly ifSet: readonly Place[];
  /** The word of the first oneof's case, which follows the bits of the other fields. */
  readonly firstCase: number;
  readonly size: number;
}

/** Whether a slot that the scan has not touched reads as this value. */
function isAllZero(canonical: Field["canonicalDefault"]): boolean {
  if (canonical === undefined || canonical === null) return false;
  return typeof canonical === "object"
    ? !canonical.length
    : !canonical && !Object.is(canonical, -0) && !Number.isNaN(canonical);
}

function layOut(table: Table): Layout {
  const { fields, shape } = table;
  // A record holds the bits, a case word for each oneof, and from the next even word the slots, first those of the oneofs.
  const firstCase = RecordWord.Presence + Math.ceil(fields.length / 32);
  const firstSlot = (firstCase + shape.oneofs.length + 1) & ~1;
  const slotOf = (oneof: Oneof): number => firstSlot + oneof.index * 2;
  let end = firstSlot + shape.oneofs.length * 2;
  const places = fields.map((field): Place => {
    const { index, oneof, always, repeated } = field;
    const prefilled = isInTemplate(table, field);
    if (!oneof) end += 2;
    return {
      field,
      slot: oneof ? slotOf(oneof) : end - 2,
      stride: wordsOf(field.op),
      prefilled,
      tracked: !always || prefilled || repeated || !isAllZero(field.canonicalDefault),
      markWord: oneof ? firstCase + oneof.index : RecordWord.Presence + (index >> 5),
      mark: oneof ? index + 1 : 1 << index,
    };
  });
  const [always, optional] = [table.always, table.optional].map((some) => some.map(({ index }) => places[index]));
  return {
    places,
    filled: always.filter(({ prefilled }) => !prefilled),
    ifSet: [...always.filter(({ prefilled }) => prefilled), ...optional],
    firstCase,
    size: (end + 7) & ~7,
  };
}

export const layoutOf = /* @__PURE__ */ besideTable(layOut);
