/** The generic tier for messages that have frames. It stands apart from generic.ts so that other bundles go without it. */

import { RecordWord } from "../../abi/record";
import type { Box } from "../../message/frame";
import { intern, type Message } from "../../message/object";
import { unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import type { Field, Table } from "../../table/table";
import type { Engine } from "../shared/engine";
import { walkFramed } from "../shared/framed-walk";
import { chargeAllowance, type Framing, framedBlankOf, framingOf } from "../shared/framing";
import { type Filler, type FillPlan, fill, planToFill, startOf } from "../shared/objects";
import { inputBytes, readValue } from "./build";
import { kernelEngine } from "./calls";
import { countSet, fillersOf } from "./generic";
import { layoutOf, type Place } from "./layout";
import { heap } from "./memory";
import { tape } from "./tape";

/** The label and the boxes are no field's properties, so none of a field's rules hold for them. */
const NO_FIELD = {} as Field;

class BoxFiller implements Filler {
  readonly field = NO_FIELD;

  /** The members of a oneof share a slot, and a word whose mark is one more than the index of the one that is set. */
  constructor(
    readonly propertyKey: string,
    readonly place: Place,
    readonly fields: readonly Field[],
    readonly cases: Framing["cases"],
  ) {}

  isSet(): boolean {
    return true;
  }

  valueIn(record: number): Box {
    const { markWord, slot } = this.place;
    const index = heap.i32[record + markWord] - 1;
    if (index < 0) return { case: undefined };
    return { case: this.cases[index], value: readValue(this.fields[index], record + slot, buildFramed) };
  }
}

const planOf = /* @__PURE__ */ besideTable((table): FillPlan => {
  const { frame, slots, added, cases } = framingOf(table) as Framing;
  const { places } = layoutOf(table);
  // A framed message starts from no template.
  const fieldFillers = ({ index }: Field): Filler[] => fillersOf({ ...places[index], prefilled: false }, buildFramed);
  const { labelKey, label } = frame;
  return planToFill(
    [
      { field: NO_FIELD, propertyKey: intern(labelKey), isSet: () => true, valueIn: () => label },
      ...slots.flatMap(({ key, field, members = [] }) =>
        field ? fieldFillers(field) : new BoxFiller(key, places[members[0].index], table.fields, cases),
      ),
      ...added.flatMap(fieldFillers),
    ],
    startOf(table, framedBlankOf, (record) => countSet(table, record)),
  );
});

/** As `addUnknown`. */
export function addFramedUnknown({ frame }: Framing, message: Message, record: number): void {
  const start = heap.i32[record + RecordWord.Unknown];
  const end = start + heap.i32[record + RecordWord.Unknown + 1];
  message[unknownFields] = frame.fromUnknown(heap.u8, start, end, inputBytes(), chargeAllowance);
}

/** A type with no frame is held bare, and so is never built. */
export function buildFramed(table: Table, record: number): Message {
  const message = fill(planOf(table), record);
  if (heap.i32[record + RecordWord.Unknown]) addFramedUnknown(framingOf(table) as Framing, message, record);
  return message;
}

function flattenFramed(table: Table, value: unknown, depth: number): void {
  walkFramed(tape, table, value, depth);
}

export function framedEngine(table: Table): Engine {
  return { ...kernelEngine(table, buildFramed, flattenFramed), info: { name: "wasm", specialized: false } };
}
