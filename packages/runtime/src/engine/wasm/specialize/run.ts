/**
 * The specialized tier: an engine that runs functions made for each type. It takes their factories from suppliers, and
 * neither writes nor compiles source, so a bundle that holds a compiled module needs no more than this.
 */

import { isPlain, type Message, put } from "../../../message/object";
import { audit, emptyValue, isZero } from "../../../message/shape";
import { unknownFields } from "../../../message/unknown";
import { childOf } from "../../../table/lower";
import type { Table } from "../../../table/table";
import { readShortAscii } from "../../../wire/utf8";
import type { Engine } from "../../js/engine";
import { readable, refuse, walkField, walkUnknown } from "../../js/walk";
import { addUnknown, readField, readValue } from "../build";
import { kernelEngine, setSpecializer } from "../engine";
import { buildGeneric } from "../generic";
import { heap } from "../memory";
import { cutString } from "../strings";
import { flattenGeneric, OVERFLOW, tape } from "../tape";

/** The build shortens the name `settings`, so source cannot spell it. */
const settingsOf = (table: Table): unknown => table.settings;

/** All that generated source may call, by name. */
// biome-ignore format: a list of names reads best in few lines
export const HELPERS = {
  heap, childOf, settingsOf, put, emptyValue, readShortAscii,
  audit, build, builderOf, cutString, readValue, readField, isZero, addUnknown,
  tape, OVERFLOW, unknownFields, flattenerOf, isPlain, readable, refuse, walkField, walkUnknown,
};

/** The functions that a type can have. */
export type Part = "builder" | "flattener" | "tiny";

/** Makes one of a type's functions. Its body is what `factorySource` gives. */
export type Factory = (table: Table, helpers: typeof HELPERS) => unknown;

/** Where factories come from: `eval`, or a compiled module. */
export interface Supplier {
  /** Whether it has code for a table, and so for all that the table reaches. */
  covers(table: Table): boolean;
  /** Undefined if the type has no such part, or if the host has stopped allowing `eval`. */
  factory(table: Table, part: Part): Factory | undefined;
}

type Builder = (record: number) => Message;
type TinyDecoder = (bytes: Uint8Array) => Message | undefined;
type Flattener = (message: unknown, text: string, depth: number) => string;

/** The longest input on which to try the decoder for tiny messages. */
const TINY_BYTES = 32;

/** More than the fields of a tiny message can add to the estimate that `maxDecodedBytes` limits. */
const MOST_TINY_COST = 4096;

const suppliers: { compiled?: Supplier; evaluated?: Supplier } = {};

function make<Made>(table: Table, part: Part): Made | undefined {
  const factory = suppliers.compiled?.factory(table, part) ?? suppliers.evaluated?.factory(table, part);
  return factory?.(table, HELPERS) as Made | undefined;
}

function builderOf(table: Table): Builder {
  table.builder ??= make(table, "builder") ?? ((record: number) => buildGeneric(table, record));
  return table.builder as Builder;
}

function flattenerOf(table: Table): Flattener {
  table.flattener ??=
    make(table, "flattener") ??
    ((message: unknown, text: string, depth: number) => {
      tape.text = text;
      flattenGeneric(table, message, depth);
      return tape.text;
    });
  return table.flattener as Flattener;
}

function build(table: Table, record: number): Message {
  return builderOf(table)(record);
}

function flatten(table: Table, value: unknown, depth: number): void {
  tape.text = flattenerOf(table)(value, tape.text, depth);
}

function specialize(table: Table): Engine | undefined {
  if (!suppliers.compiled?.covers(table) && !suppliers.evaluated?.covers(table)) return undefined;
  const { settings, cost } = table;
  const engine = kernelEngine(table, build, flatten);
  if (settings.engine !== "auto" || settings.maxDecodedBytes < cost + MOST_TINY_COST) return engine;
  let decodeTiny: TinyDecoder | undefined;
  return {
    ...engine,
    decode(bytes) {
      if (bytes.length > TINY_BYTES) return engine.decode(bytes);
      decodeTiny ??= make<TinyDecoder>(table, "tiny") ?? (() => undefined);
      return decodeTiny(bytes) ?? engine.decode(bytes);
    },
  };
}

/** Types that are first used from now on are specialized if `supplier` covers them. Compiled code is preferred. */
export function useSupplier(kind: keyof typeof suppliers, supplier: Supplier): void {
  suppliers[kind] = supplier;
  setSpecializer(specialize);
}
