/** The specialized tier's source for proto-loader's objects, made of the pieces of the runtime's builder. */

import { Buffer } from "node:buffer";
import { Op } from "@wiretable/runtime/abi/op";
import { missingValue } from "@wiretable/runtime/engine/js/objects";
import {
  functionSource,
  isSetSource,
  presenceSource,
  readSource,
  storeSource,
  type ValueSource,
  valueSource,
  wordsSource,
} from "@wiretable/runtime/engine/wasm/specialize/builder";
import { decoderSource, isTiny } from "@wiretable/runtime/engine/wasm/specialize/tiny";
import { type Message, putEntry } from "@wiretable/runtime/message/object";
import { childOf } from "@wiretable/runtime/table/lower";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { is64Bit, isUnsigned } from "../dialect";
import { toDecimal, toNumber } from "../halves";
import { longClass } from "../long";
import type { Style } from "../options";
import { filledFields, formOf } from "./form";
import { restyle } from "./restyle";

/** The decode in progress. An engine may leave a message to the shared code, and `isBuilt` then stays false. */
export const call = { input: undefined as Uint8Array | undefined, isBuilt: false };

function cutBytes(start: number, length: number): Buffer {
  const { buffer, byteOffset } = call.input as Uint8Array;
  return Buffer.from(buffer, byteOffset + start, length);
}

function toMap(field: Field, entries: Message[]): Message {
  const valueField = childOf(field).fields[1];
  const map: Message = {};
  for (const { key, value } of entries) {
    putEntry(map, key, value ?? restyle(childOf(valueField), missingValue(valueField)));
  }
  return map;
}

export function builderHelpers(style: Style): object {
  return { call, cutBytes, toMap, toDecimal, toNumber, formOf, longClass: () => longClass(style) };
}

function convertedSource(style: Style): ValueSource {
  return (field, index, at) => {
    const canonical = valueSource(field, index, at);
    if (!formOf(field).convert) return canonical;
    if (is64Bit(field.field)) {
      const make = style.longs === String ? "toDecimal" : style.longs === Number ? "toNumber" : "new Long";
      return `${make}(${wordsSource(at)}, ${isUnsigned(field.field)})`;
    }
    const isBuffer = field.op === Op.Bytes && style.bytes !== String && style.bytes !== Array;
    return isBuffer ? `cutBytes(${wordsSource(at)})` : `form${index}.convert(${canonical})`;
  };
}

/** Statements that put the value of a field that is set in `v0`, `v1`, …. A map is read as the list of its entries. */
function fieldSource(field: Field, index: number, style: Style): string {
  if (field.op !== Op.Map) return readSource(field, index, convertedSource(style));
  return `${readSource({ ...field, op: Op.Message }, index)} v${index} = toMap(f${index}, v${index});`;
}

/** An expression for the value of a field that is absent. */
function emptySource(field: Field, index: number): string {
  if (field.required) return "(audit.needed = true, undefined)";
  if (field.repeated) return field.op === Op.Map ? "{}" : "[]";
  const empty = formOf(field).empty?.();
  return typeof empty === "object" && empty ? `form${index}.empty()` : `empty${index}`;
}

/** Where a function finds a field: a test that it is set, and statements that then put its value in `v0`, `v1`, …. */
type Find = (field: Field, index: number) => { isSet: string; read: string };

function nameOneofSource(field: Field, index: number): string {
  const { oneofKey } = formOf(field);
  if (!oneofKey) return "";
  return oneofKey in Object.prototype
    ? `put(message, oneof${index}, k${index});`
    : `message[oneof${index}] = k${index};`;
}

/** Statements that make `message`. */
function assembleSource(fields: readonly Field[], find: Find): string {
  // The key and the scalar value of a map's entry are `always` there, and hold their zero when they are absent.
  const filled = new Set(filledFields(fields).filter(({ always }) => !always));
  const optional = fields.filter((field) => !filled.has(field));
  const each = (some: Iterable<Field>, source: (field: Field, index: number) => string): string =>
    Array.from(some, (field) => source(field, fields.indexOf(field))).join("\n");
  const readFilled = (field: Field, index: number): string => {
    const { isSet, read } = find(field, index);
    return `let value${index};
      if (${isSet}) { ${read} value${index} = v${index}; } else value${index} = ${emptySource(field, index)};`;
  };
  const addOptional = (field: Field, index: number): string => {
    const { isSet, read } = find(field, index);
    return `if (${field.always || isSet}) { ${read} ${storeSource(field, index)} ${nameOneofSource(field, index)} }
      ${field.required ? "else audit.needed = true;" : ""}`;
  };
  return `call.isBuilt = true;
    ${each(filled, readFilled)}
    const message = new Blank();
    ${each(filled, (field, index) => `{ const v${index} = value${index}; ${storeSource(field, index)} }`)}
    ${each(optional, addOptional)}`;
}

/** Puts before `source` the constants that it may name. */
function withConstants(fields: readonly Field[], source: string): string {
  const constants = fields.map(
    (_, index) =>
      `const form${index} = formOf(f${index}), empty${index} = form${index}.empty?.(), oneof${index} = form${index}.oneofKey;`,
  );
  return `const { call, cutBytes, toMap, toDecimal, toNumber, formOf, longClass } = settingsOf(table).helpers;
    ${source.includes("new Long") ? "const Long = longClass();" : ""}
    ${constants.join("\n")}
    ${source}`;
}

export function styledBuilderSource({ fields }: Table, style: Style): string {
  const body = assembleSource(fields, (field, index) => ({
    isSet: isSetSource(field),
    read: fieldSource(field, index, style),
  }));
  const oneofs = new Set(fields.flatMap((field) => formOf(field).oneofKey ?? []));
  return withConstants(fields, functionSource(fields.length + oneofs.size, presenceSource(fields) + body));
}

/** The decoder for tiny messages gives up at any other field, so here those are never set. */
export function styledTinySource(table: Table): string | undefined {
  const read = table.fields.filter((field) => isTiny(field) && !field.oneof);
  const body = assembleSource(table.fields, (field, index) => ({
    isSet: read.includes(field) ? `v${index} !== undefined` : "false",
    read: formOf(field).convert ? `v${index} = form${index}.convert(v${index});` : "",
  }));
  const source = decoderSource(table, read, () => "undefined", body);
  return source && withConstants(table.fields, source);
}
