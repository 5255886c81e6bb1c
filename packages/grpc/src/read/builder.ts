/** The specialized tier's source for proto-loader's objects, made of the pieces of the runtime's builder. */

import { Buffer } from "node:buffer";
import { Op } from "@wiretable/runtime/abi/op";
import { missingValue } from "@wiretable/runtime/engine/js/objects";
import {
  functionSource,
  halvesSource,
  isSetSource,
  presenceSource,
  readSource,
  spanSource,
  storeSource,
  type ValueSource,
  valueSource,
} from "@wiretable/runtime/engine/wasm/specialize/builder";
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
  for (const { key, value } of entries)
    putEntry(map, key, value ?? restyle(childOf(valueField), missingValue(valueField)));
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
      return `${make}(${halvesSource(at)}, ${isUnsigned(field.field)})`;
    }
    const isBuffer = field.op === Op.Bytes && style.bytes !== String && style.bytes !== Array;
    return isBuffer ? `cutBytes(${spanSource(at)})` : `form${index}.convert(${canonical})`;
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

function optionalSource(field: Field, index: number, style: Style): string {
  const { oneofKey } = formOf(field);
  const name =
    oneofKey &&
    (oneofKey in Object.prototype ? `put(message, oneof${index}, k${index});` : `message[oneof${index}] = k${index};`);
  return `if (${field.always || isSetSource(field)}) {
      ${fieldSource(field, index, style)} ${storeSource(field, index)} ${name ?? ""}
    } ${field.required ? "else audit.needed = true;" : ""}`;
}

export function styledBuilderSource({ fields }: Table, style: Style): string {
  // The key and the scalar value of a map's entry are `always` there, and hold their zero when they are absent.
  const filled = filledFields(fields).filter(({ always }) => !always);
  const each = (some: readonly Field[], source: (field: Field, index: number, style: Style) => string): string =>
    some.map((field) => source(field, fields.indexOf(field), style)).join("\n");
  const readFilled = (field: Field, index: number): string => `let value${index};
    if (${isSetSource(field)}) { ${fieldSource(field, index, style)} value${index} = v${index}; }
    else value${index} = ${emptySource(field, index)};`;
  const body = `call.isBuilt = true;
    ${presenceSource(fields)}
    ${each(filled, readFilled)}
    const message = new Blank();
    ${each(filled, (field, index) => `{ const v${index} = value${index}; ${storeSource(field, index)} }`)}
    ${each(
      fields.filter((field) => !filled.includes(field)),
      optionalSource,
    )}`;
  const constants = (_: Field, index: number): string =>
    `const form${index} = formOf(f${index}), empty${index} = form${index}.empty?.(), oneof${index} = form${index}.oneofKey;`;
  const oneofs = new Set(fields.map((field) => formOf(field).oneofKey).filter(Boolean));
  return `const { call, cutBytes, toMap, toDecimal, toNumber, formOf, longClass } = table.settings.helpers;
    ${body.includes("new Long") ? "const Long = longClass();" : ""}
    ${each(fields, constants)}
    ${functionSource(fields.length + oneofs.size, body)}`;
}
