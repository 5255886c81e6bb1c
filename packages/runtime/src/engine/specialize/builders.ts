/** The specialized wasm tier: the kernel, with a builder and a flattener for each type. */

import { type Message, put } from "../../message/object";
import { emptyValue, isZero } from "../../message/property";
import { unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import { childOf } from "../../table/lower";
import { lowMask } from "../../table/ops";
import type { Table } from "../../table/table";
import type { KernelHelpers } from "../generator/helpers";
import { blankOf, templateOf } from "../shared/blank";
import type { Engine } from "../shared/engine";
import { checkKeyCount, readable, reading } from "../shared/reading";
import { decline, reject } from "../shared/signals";
import { walkField, walkUnknown } from "../shared/walk";
import { addUnknown, countBits, inputBytes, readBare, readField } from "../wasm/build";
import { kernelEngine } from "../wasm/calls";
import { buildGeneric } from "../wasm/generic";
import { heap } from "../wasm/memory";
import { cutString } from "../wasm/strings";
import { flattenGeneric, tape } from "../wasm/tape";
import { make } from "./factory";

type Builder = (record: number) => Message;
type Flattener = (message: unknown, text: string, depth: number) => string;

const builderOf = /* @__PURE__ */ besideTable(
  (table): Builder => make(table, "builder", HELPERS) ?? ((record) => buildGeneric(table, record)),
);

const flattenerOf = /* @__PURE__ */ besideTable(
  (table): Flattener =>
    make(table, "flattener", HELPERS) ??
    ((message, text, depth) => {
      tape.text = text;
      flattenGeneric(table, message, depth);
      return tape.text;
    }),
);

// biome-ignore format: a list of names reads best in few lines
const HELPERS: KernelHelpers = {
  heap, blankOf, templateOf, lowMask, childOf, put, emptyValue, decline,
  build, builderOf, cutString, inputBytes, readField, readBare, isZero, addUnknown, countBits,
  tape, unknownFields, flattenerOf, readable, reading, checkKeyCount, reject, walkField, walkUnknown,
};

function build(table: Table, record: number): Message {
  return builderOf(table)(record);
}

function flatten(table: Table, value: unknown, depth: number): void {
  tape.text = flattenerOf(table)(value, tape.text, depth);
}

export function specializedKernelEngine(table: Table): Engine {
  return kernelEngine(table, build, flatten);
}
