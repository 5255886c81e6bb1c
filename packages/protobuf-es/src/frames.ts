/** What protobuf-es puts around the fields of a message: `$typeName`, a prototype of defaults, and `{ case, value }`. */

import type { DescField } from "@bufbuild/protobuf";
import { Edition } from "@wiretable/runtime/descriptor";
import { type Frame, intern, type Message } from "@wiretable/runtime/message";
import { Cost } from "@wiretable/runtime/table";
import { Held, type MemberOutline, type TypeOutline } from "./outlines";
import { unknownReader, writeUnknown } from "./unknown";

/** The property of a oneof, and the object in it. */
const BOX_COST = Cost.Slot + Cost.Object + Cost.Slot;

/** A 64-bit integer with `jstype = JS_STRING`. */
export const isDecimal = (field: DescField): boolean => "longAsString" in field && field.longAsString;

/** Only as a single value is a closed enum held to its numbers: in a list or a map, protobuf-es keeps any. */
export const isClosed = (field: DescField): boolean => field.fieldKind === "enum" && !field.enum.open;

function defaultOf({ source, defaultValue }: MemberOutline): unknown {
  const value = ("getDefaultValue" in source ? source.getDefaultValue() : undefined) ?? defaultValue;
  return isDecimal(source) ? String(value) : value;
}

/** In proto2, and in an edition where any has presence, a message inherits the defaults of its single scalars. */
function prototypeOf({ source, fields }: TypeOutline): Message {
  const scalars = (fields as MemberOutline[]).filter(
    ({ kind, repeated, oneof }) => kind !== "message" && !repeated && !oneof,
  );
  const edition: number = source.file.edition;
  const inherits = edition === Edition.Proto2 || (edition !== Edition.Proto3 && scalars.some((it) => it.hasPresence));
  if (!inherits) return Object.prototype as Message;
  return Object.fromEntries(scalars.map((field) => [field.source.localName, defaultOf(field)]));
}

function createFrame(type: TypeOutline): Frame {
  const { typeName, fields, oneofs, members } = type.source;
  return {
    labelKey: "$typeName",
    // Two interned strings compare by identity.
    label: intern(typeName),
    requiresLabel: fields.length > 0,
    prototype: prototypeOf(type),
    boxes: oneofs.map((oneof) => ({ key: oneof.localName, rank: members.indexOf(oneof) })),
    caseOf: (member) => (member as MemberOutline).source.localName,
    cost: Cost.Slot + oneofs.length * BOX_COST,
    fromUnknown: unknownReader(new Set(fields.filter(isClosed).map(({ number }) => number))),
    toUnknown: (value) => writeUnknown(typeName, value),
  };
}

const frames = /* @__PURE__ */ new WeakMap<TypeOutline, Frame>();

/** One for each type, whatever the options, so that its messages share a prototype. */
export function frameOf(type: TypeOutline): Frame | undefined {
  if (type.held === Held.AsMessage && !frames.has(type)) frames.set(type, createFrame(type));
  return frames.get(type);
}
