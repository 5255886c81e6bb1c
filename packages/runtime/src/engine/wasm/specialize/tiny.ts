/**
 * The source of one type's decoder for tiny messages, on which the call into the kernel costs more than it saves.
 *
 * It knows only well-formed integers, bools and ASCII strings under one-byte tags. At anything else it gives undefined
 * and the kernel starts from the beginning, so it holds none of the format's harder rules and reports no error.
 */

import { Op } from "../../../abi/op";
import type { Field, Table } from "../../../table/table";
import { storeSource } from "./builder";

const READ_VARINT = `value = 0;
  for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
    if (at === end || shift === 28) return;
    byte = bytes[at++];
    value |= (byte & 127) << shift;
  }`;

/** Statements that read the field into its variable, or undefined if it is left to the kernel. */
function readSource({ number, plainOp }: Field, index: number): string | undefined {
  if (number > 15) return undefined;
  switch (plainOp) {
    case Op.Int32:
    case Op.Uint32:
      return `v${index} = value;`;
    case Op.Bool:
      return `v${index} = value !== 0;`;
    case Op.StrictString:
    case Op.LenientString:
      return `if (value > end - at) return;
        v${index} = readShortAscii(bytes, at, at += value);
        if (v${index} === undefined) return;`;
    default:
      return undefined;
  }
}

function emptySource({ op, repeated, typed }: Field, index: number): string {
  if (typed || (op === Op.Bytes && !repeated)) return `emptyValue(f${index})`;
  if (repeated) return op === Op.Map ? "{}" : "[]";
  return `f${index}.zero`;
}

export const isTiny = (field: Field): boolean => !!readSource(field, 0);

/**
 * A decoder that reads the fields `read`, which are tiny and in no oneof, into `v0`, `v1`, …. Those start as `initial`,
 * and `body` makes `message` of them. Undefined for a type on which it would not help.
 */
export function decoderSource(
  { fields, required }: Table,
  read: readonly Field[],
  initial: (index: number) => string,
  body: string,
): string | undefined {
  if (!read.length || required.length) return undefined;
  const each = (source: (field: Field, index: number) => string): string =>
    read.map((field) => source(field, fields.indexOf(field))).join("");
  // Each of these fields starts with a varint: its value, or its length.
  // It takes the builder's constructor, so that a type's messages share hidden classes whatever their size.
  return `const { Blank } = builderOf(table);
  return (function (bytes) {
    const end = bytes.length;
    ${each((_, index) => `let v${index} = ${initial(index)};`)}
    for (let at = 0, value; at < end; ) {
      const tag = bytes[at++];
      ${READ_VARINT}
      switch (tag) {
        ${each((field, index) => `case ${field.tag}: ${readSource(field, index)} break;`)}
        default: return;
      }
    }
    ${body}
    return message;
  });`;
}

export function tinySource(table: Table): string | undefined {
  const each = (source: (field: Field, index: number) => string | false): string =>
    table.fields.map((field, index) => (field.always && source(field, index)) || "").join("");
  const body = `${each((field, index) => !isTiny(field) && `const v${index} = ${emptySource(field, index)};`)}
    const message = new Blank();
    ${each(storeSource)}`;
  return decoderSource(table, table.always.filter(isTiny), (index) => `f${index}.zero`, body);
}
