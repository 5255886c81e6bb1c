/** From a descriptor and options to a table. */

import { Op } from "../abi/op";
import { RecordWord } from "../abi/record";
import { WireType } from "../abi/wire";
import type { MessageDescriptor, OneofDescriptor } from "../descriptor/model";
import { indexEnum } from "../message/coerce";
import { define } from "../message/object";
import type { Settings } from "../message/options";
import { memoize, type Property, shapeOf } from "../message/shape";
import { createBlank } from "./blank";
import { emptyCost, valueCost } from "./cost";
import type { Field, Table } from "./table";

const SCALAR_OPS: Record<string, Op> = {
  int32: Op.Int32,
  uint32: Op.Uint32,
  sint32: Op.Sint32,
  bool: Op.Bool,
  int64: Op.Int64,
  uint64: Op.Uint64,
  sint64: Op.Sint64,
  fixed64: Op.Fixed64,
  sfixed64: Op.Sfixed64,
  double: Op.Double,
  fixed32: Op.Fixed32,
  sfixed32: Op.Sfixed32,
  float: Op.Float,
  bytes: Op.Bytes,
};

function opOf({ field, hidden }: Property): Op {
  if (field.map) return Op.Map;
  if (field.message) return field.delimited ? Op.Group : Op.Message;
  if (field.enum) return field.enum.closed ? Op.ClosedEnum : Op.Int32;
  if (field.kind === "string") return field.validatesUtf8 && !hidden ? Op.StrictString : Op.LenientString;
  return SCALAR_OPS[field.kind];
}

function wireTypeOf(op: Op): WireType {
  if (op <= Op.Sint64) return WireType.Varint;
  if (op <= Op.Double) return WireType.Fixed64;
  if (op <= Op.Float) return WireType.Fixed32;
  return op === Op.Group ? WireType.StartGroup : WireType.Delimited;
}

function takesTwoWords(op: Op): boolean {
  return (op >= Op.Int64 && op <= Op.Double) || (op >= Op.StrictString && op <= Op.Bytes);
}

function lower(descriptor: MessageDescriptor, settings: Settings): Table {
  const { properties, keys } = shapeOf(descriptor, settings);
  const { oneofs, mapEntry, messageSet } = descriptor;

  // A record holds the presence bits, a case word for each oneof, and from the next even word the slots.
  const firstCase = RecordWord.Presence + Math.ceil(properties.length / 32);
  let nextSlot = (firstCase + oneofs.length + 1) & ~1;
  const takeSlot = (): number => {
    nextSlot += 2;
    return nextSlot - 2;
  };
  const shared = new Map<OneofDescriptor | undefined, { members: Field[]; presence: number; slot: number }>(
    oneofs.map((oneof, index) => [oneof, { members: [], presence: firstCase + index, slot: takeSlot() }]),
  );

  const byNumber: Field[] = [];
  const fields = properties.map((property, index) => {
    const { field: source, key, always, implicit, coerce, present, zero, array, typed, hidden } = property;
    const { number, repeated } = source;
    const op = opOf(property);
    const tag = (number << 3) | wireTypeOf(op);
    const oneof = shared.get(source.oneof);
    // One literal, so that all fields share a hidden class with every property inside the object.
    const field: Field = {
      field: source,
      key,
      always,
      implicit,
      coerce,
      present,
      zero,
      array,
      typed,
      hidden,
      number,
      op,
      plainOp: repeated || present ? 0 : op,
      tag,
      packedTag: repeated && op <= Op.Float ? (number << 3) | WireType.Delimited : tag,
      repeated,
      packed: source.packed,
      item: messageSet,
      required: source.required && !settings.allowPartial,
      oneof: oneof?.members,
      declared: source.enum?.closed ? indexEnum(source.enum).names : undefined,
      cost: valueCost(property, properties.length),
      slot: oneof ? oneof.slot : takeSlot(),
      stride: takesTwoWords(op) ? 2 : 1,
      presence: oneof ? oneof.presence : RecordWord.Presence + (index >> 5),
      mark: oneof ? index + 1 : 1 << index,
      child: undefined,
      store: undefined,
      settings: property.settings,
    };
    oneof?.members.push(field);
    byNumber[number] = field;
    return field;
  });

  const Blank = createBlank();
  const pattern = new Blank();
  for (const { key, always } of fields) if (always) define(pattern, key);

  return {
    settings,
    fields,
    byNumber,
    always: fields.filter((field) => field.always),
    optional: fields.filter((field) => !field.always && !field.hidden),
    required: fields.filter((field) => field.required),
    typed: fields.filter((field) => field.typed),
    keys,
    shadows: !!keys.read || keys.some((key) => key in Object.prototype),
    // An entry with unknown fields is no entry of its map, so they are noted even where they are dropped.
    keepsUnknown: (settings.unknownFields === "keep" && !settings.pick) || mapEntry,
    mapEntry,
    messageSet,
    cost: emptyCost(descriptor, settings),
    recordSize: (nextSlot + 7) & ~7,
    Blank,
    pattern,
    emptying: undefined,
    building: undefined,
    visiting: undefined,
    builder: undefined,
    flattener: undefined,
  };
}

export const tableOf = /* @__PURE__ */ memoize(lower);

/** The table of a message field, or of a map's entry. It is made on first use. */
export function childOf(field: Field): Table {
  field.child ??= tableOf(field.field.message as MessageDescriptor, field.settings);
  return field.child;
}
