/** One value that is not a message, to and from the wire, in its canonical form. */

import { Op } from "../../abi/op";
import type { ScalarValue } from "../../descriptor/outline";
import type { RareParts } from "../../message/rare-parts";
import { KIT } from "../../message/settings";
import type { Field } from "../../table/table";
import { encodeEscaped, hasEscapes } from "../../wire/escaped-utf8";
import { type Reader, scratch } from "../../wire/reader";
import type { TextWriter } from "../../wire/text-writer";
import { lenientUtf8, strictUtf8 } from "../../wire/utf8";

export function readScalar(reader: Reader, field: Field): ScalarValue {
  const { op } = field;
  if (op <= Op.Sint64) return readVarint(reader, op);
  switch (op) {
    case Op.Fixed64:
      return reader.view.getBigUint64(reader.fixed(8), true);
    case Op.Sfixed64:
      return reader.view.getBigInt64(reader.fixed(8), true);
    case Op.Double:
      return reader.view.getFloat64(reader.fixed(8), true);
    case Op.Fixed32:
      return reader.view.getUint32(reader.fixed(4), true);
    case Op.Sfixed32:
      return reader.view.getInt32(reader.fixed(4), true);
    case Op.Float:
      return reader.view.getFloat32(reader.fixed(4), true);
    case Op.Bytes: {
      const end = reader.delimited();
      const start = reader.position;
      reader.position = end;
      return field.cutBytes(reader.bytes, start, end);
    }
    case Op.LenientString:
      return reader.string((field.settings[KIT] as Required<RareParts>).escapingUtf8);
    default:
      return reader.string(op === Op.StrictString ? strictUtf8 : lenientUtf8);
  }
}

function readVarint(reader: Reader, op: Op): ScalarValue {
  const low = reader.varint();
  const { high } = reader;
  switch (op) {
    case Op.Int32:
    case Op.ClosedEnum:
      return low;
    case Op.Uint32:
      return low >>> 0;
    case Op.Sint32:
      return (low >>> 1) ^ -(low & 1);
    case Op.Bool:
      return (low | high) !== 0;
  }
  const isZigzag = op === Op.Sint64;
  scratch.setInt32(0, isZigzag ? ((low >>> 1) | (high << 31)) ^ -(low & 1) : low, true);
  scratch.setInt32(4, isZigzag ? (high >>> 1) ^ -(low & 1) : high, true);
  return op === Op.Uint64 ? scratch.getBigUint64(0, true) : scratch.getBigInt64(0, true);
}

/** The writer must have room for a varint. */
export function writeScalar(writer: TextWriter, op: Op, value: ScalarValue): void {
  const number = value as number;
  const { view, position } = writer;
  if (op < Op.Int64) {
    if (op === Op.Sint32) writer.varint((number << 1) ^ (number >> 31));
    else writer.varint(+number, number < 0 ? -1 : 0);
  } else if (op <= Op.Sint64) {
    scratch.setBigInt64(0, value as bigint, true);
    const low = scratch.getInt32(0, true);
    const high = scratch.getInt32(4, true);
    if (op === Op.Sint64) writer.varint((low << 1) ^ (high >> 31), ((high << 1) | (low >>> 31)) ^ (high >> 31));
    else writer.varint(low, high);
  } else if (op <= Op.Double) {
    if (op === Op.Double) view.setFloat64(position, number, true);
    else view.setBigInt64(position, value as bigint, true);
    writer.position += 8;
  } else if (op <= Op.Float) {
    if (op === Op.Float) view.setFloat32(position, number, true);
    else view.setInt32(position, number, true);
    writer.position += 4;
  } else if (op === Op.Bytes) {
    writer.varint((value as Uint8Array).length);
    writer.raw(value as Uint8Array);
  } else {
    const start = writer.startDelimited();
    const text = value as string;
    writer.string(text);
    if (op === Op.LenientString && writer.position - start > text.length && hasEscapes(text)) {
      writer.position = start;
      writer.raw(encodeEscaped(text));
    }
    writer.endDelimited(start);
  }
}
