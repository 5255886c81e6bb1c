/** From a descriptor and options to a table. */

import { Op } from "../abi/op";
import { WireType } from "../abi/wire";
import type { MessageOutline } from "../descriptor/outline";
import { indexEnum } from "../message/coerce";
import { memoize } from "../message/memoize";
import type { Property } from "../message/property";
import type { Settings } from "../message/settings";
import { shapeOf } from "../message/shape";
import { emptyCost, valueCost } from "./cost";
import { wireTypeOf } from "./ops";
import { mostAddedTo } from "./room";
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

const STRING_OPS = { error: Op.StrictString, replace: Op.ReplacingString, escape: Op.LenientString };

function opOf({ descriptor: { kind, delimited }, map, closed, invalidUtf8, hidden }: Property): Op {
  if (map) return Op.Map;
  if (kind === "message") return delimited ? Op.Group : Op.Message;
  if (kind === "enum") return closed ? Op.ClosedEnum : Op.Int32;
  if (kind === "string") return hidden ? Op.ReplacingString : STRING_OPS[invalidUtf8];
  return SCALAR_OPS[kind];
}

function lower(descriptor: MessageOutline, settings: Settings): Table {
  const shape = shapeOf(descriptor, settings);
  const { properties, keys, isEntry, forms } = shape;
  const { messageSet } = descriptor;

  const byNumber: Field[] = [];
  const fields = properties.map((property, index) => {
    // biome-ignore format: a list of names reads best in few lines
    const {
      key, always, canonicalDefault, decodedDefault, rank, caseKey, implicit, closed, invalidUtf8,
      coerce, fromCanonical, cutBytes, fromHalves, toHalves, toMessage, fromMessage, holdsNull, expected, isBare, arrange, newArray,
      repeated, map, required, oneof, typed, hidden, redacted, descriptor: source,
    } = property;
    const { number, packed } = source;
    const op = opOf(property);
    const tag = (number << 3) | wireTypeOf(op);
    const declared = closed && source.enum ? indexEnum(source.enum).names : undefined;
    // One literal and no spread, so that all fields share a hidden class with every property inside the object.
    // biome-ignore format: a list of names reads best in few lines
    const field: Field = {
      key, always, canonicalDefault, decodedDefault, rank, caseKey, implicit, closed, invalidUtf8,
      coerce, fromCanonical, cutBytes, fromHalves, toHalves, toMessage, fromMessage, holdsNull, expected, isBare, arrange, newArray,
      repeated, map, required, oneof, typed, hidden, redacted, descriptor: source,
      index, number, op, tag, packed,
      settings: property.settings,
      plainOp: repeated || fromCanonical || toMessage || fromMessage ? 0 : op,
      packedTag: repeated && op <= Op.Float ? (number << 3) | WireType.Delimited : tag,
      isItem: messageSet,
      declared,
      cost: valueCost(property, shape),
      child: undefined,
      store: undefined,
    };
    byNumber[number] = field;
    return field;
  });

  const always = fields.filter((field) => field.always).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const optional = fields.filter((field) => !field.always && !field.hidden);

  return {
    settings,
    fields,
    byNumber,
    always,
    optional,
    required: fields.filter((field) => field.required),
    shape,
    checksKeys: settings.unknownKeys === "error" && !isEntry,
    admits: settings.unknownKeys === "error" ? undefined : shape.admits,
    input: forms.input,
    shadows: keys.some((key) => key in Object.prototype),
    keepsUnknown: shape.keepsUnknown,
    isEntry,
    messageSet,
    cost: emptyCost(descriptor, settings),
    mostAdded: mostAddedTo(properties),
    beside: [],
  };
}

export const tableOf = /* @__PURE__ */ memoize(lower);

/** The table of a message field, or of a map's entry. It is made on first use. */
export function childOf(field: Field): Table {
  field.child ??= tableOf(field.descriptor.message as MessageOutline, field.settings);
  return field.child;
}
