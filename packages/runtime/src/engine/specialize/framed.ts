/** What the generated code of a type that has a frame is given, in place of the helpers for flat messages. */

import type { Message } from "../../message/object";
import type { Table } from "../../table/table";
import type { Part } from "../generator/factory-source";
import { input } from "../one-pass/input";
import { joinUnknown, type Pieces } from "../one-pass/unknown";
import { chargeAllowance, type Framing, framedBlankOf } from "../shared/framing";
import type { Factory } from "../shared/generated";
import { addFramedUnknown, buildFramed } from "../wasm/framed";

function helpersFor(framing: Framing): object {
  return {
    framing,
    blankOf: framedBlankOf,
    addUnknown: (message: Message, record: number) => addFramedUnknown(framing, message, record),
    joinUnknown(pieces: Pieces) {
      const bytes = joinUnknown(pieces);
      return framing.frame.fromUnknown(bytes, 0, bytes.length, input.source, chargeAllowance);
    },
  };
}

/** Without `factory`, as when the host has stopped allowing `eval`, only the builder needs one: the usual one is flat. */
export function framedFactory(framing: Framing, part: Part, factory: Factory | undefined): Factory | undefined {
  if (factory) return (table, helpers) => factory(table, { ...helpers, ...helpersFor(framing) });
  return part === "builder" ? (table: Table) => (record: number) => buildFramed(table, record) : undefined;
}
