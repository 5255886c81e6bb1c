/**
 * The source of one type's decoder for tiny messages, on which the call into the kernel costs more than it saves.
 *
 * It knows only well-formed integers, bools and ASCII strings under one-byte tags. At anything else it gives undefined
 * and the kernel starts from the beginning, so it holds none of the format's harder rules and reports no error.
 */

import { Op } from "../../../abi/op";
import type { Field, Table } from "../../../table/table";
import { emptySource, storeSource } from "./object";

const READ_VARINT = `value = 0;
  for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
    if (at === end || shift === 28) return;
    byte = bytes[at++];
    value |= (byte & 127) << shift;
  }`;

/** Statements that read the field into its variable, or undefined if it is left to the kernel. */
function readSource({ number, plainOp, index }: Field): string | undefined {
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

/** Undefined for a type on which the decoder would not help. */
export function tinySource({ fields, always, optional, required }: Table): string | undefined {
  // It has no way to leave out a zero, or to tell which member of a oneof came last.
  const read = fields.filter(
    (field) => readSource(field) && !field.oneof && !field.hidden && (field.always || !field.implicit),
  );
  if (!read.length || required.length) return undefined;
  const each = (some: readonly Field[], source: (field: Field) => string): string => some.map(source).join("");
  // Each of these fields starts with a varint: its value, or its length.
  // It takes the builder's constructor, so that a type's messages share hidden classes whatever their size.
  return `const { Blank } = builderOf(table);
  return (function (bytes) {
    const end = bytes.length;
    ${each(read, (field) => `let v${field.index} = ${field.always ? emptySource(field) : "undefined"};`)}
    for (let at = 0, value; at < end; ) {
      const tag = bytes[at++];
      ${READ_VARINT}
      switch (tag) {
        ${each(read, (field) => `case ${field.tag}: ${readSource(field)} break;`)}
        default: return;
      }
    }
    ${each(always, (field) => (read.includes(field) ? "" : `const v${field.index} = ${emptySource(field)};`))}
    const message = new Blank();
    ${each(always, storeSource)}
    ${each(optional, (field) => (read.includes(field) ? `if (v${field.index} !== undefined) { ${storeSource(field)} }` : ""))}
    return message;
  });`;
}
