/**
 * protobuf-es's descriptors as outlines. They say what protobuf-es does, where that is not what the schema says: no type
 * has extensions or is a MessageSet, since it keeps all those as unknown fields.
 */

import type { DescEnum, DescField, DescMessage, ScalarType } from "@bufbuild/protobuf";
import type { MessageOutline } from "@wiretable/runtime";
import {
  type EnumOutline,
  type FieldKind,
  type FieldOutline,
  KINDS,
  type OneofOutline,
  Presence,
  zeroOf,
} from "@wiretable/runtime/descriptor";

/** A type has an outline for each way in which fields hold it. */
export const enum Held {
  AsMessage,
  /** A wrapper, as its value. */
  Unwrapped,
  /** A `Struct`, and each `Value` and `ListValue` inside it, as JSON. */
  AsJson,
  /** The entry of a map, which has no descriptor. */
  AsEntry,
}

export interface TypeOutline extends MessageOutline {
  readonly held: Held;
  /** For an entry, that of the type that has the map. */
  readonly source: DescMessage;
}

export interface MemberOutline extends FieldOutline {
  /** For the key and the value of an entry, that of the map. */
  readonly source: DescField;
  /** Where it is among the fields and oneofs of its type. */
  readonly rank: number;
}

const WRAPPER = /^google\.protobuf\.(Double|Float|U?Int(32|64)|Bool|String|Bytes)Value$/;

function isWrapper({ typeName, fields: [field] }: DescMessage): boolean {
  return WRAPPER.test(typeName) && field?.fieldKind === "scalar" && field.name === "value" && field.number === 1;
}

/** `outer` is how the message that has the field is held. */
function heldBy({ fieldKind, oneof, parent }: DescField, type: DescMessage, outer: Held): Held {
  if (outer === Held.AsJson) return outer;
  if (type.typeName === "google.protobuf.Struct" && parent.typeName !== "google.protobuf.Value") return Held.AsJson;
  return fieldKind === "message" && !oneof && isWrapper(type) ? Held.Unwrapped : Held.AsMessage;
}

function enumOutline({ name, typeName, values, open }: DescEnum): EnumOutline {
  const declared = values.map(({ name, number }) => ({ name, number, options: {} }));
  return { name, fullName: typeName, values: declared, closed: !open };
}

const kindOf = (scalar: ScalarType): FieldKind => KINDS[scalar] as FieldKind;

/** A single value with presence, of no message or enum type. */
function blankOutline(source: DescField, name: string, number: number, kind: FieldKind): MemberOutline {
  const { parent, proto, utf8Validation } = source;
  // biome-ignore format: a list of names reads best in few lines
  return {
    source, name, number, kind, jsonName: name, camelName: name,
    fullName: `${parent.typeName}.${name}`,
    rank: parent.members.indexOf(source),
    validatesUtf8: !!utf8Validation,
    redacted: !!proto.options?.debugRedact,
    hasPresence: true, repeated: false, map: false, required: false, packed: false, delimited: false,
    message: undefined, enum: undefined, oneof: undefined, extendee: undefined, defaultValue: undefined,
  };
}

/** The value of a field, an element of its list or a value of its map, as a single field. */
function valueOutline(source: DescField, outer: Held, name: string, number: number): MemberOutline {
  if (!source.message) {
    const kind = source.enum ? "enum" : kindOf(source.scalar);
    const defaultValue = source.enum?.values[0].number ?? zeroOf(kind);
    return { ...blankOutline(source, name, number, kind), enum: source.enum && enumOutline(source.enum), defaultValue };
  }
  const { message, delimitedEncoding } = source;
  return {
    ...blankOutline(source, name, number, "message"),
    delimited: delimitedEncoding,
    // Made on first use, since types may hold each other.
    get message() {
      return outlineOf(message, heldBy(source, message, outer));
    },
  };
}

function typeOutline(source: DescMessage, held: Held, fields: FieldOutline[], oneofs: OneofOutline[]): TypeOutline {
  const { name, typeName: fullName } = source;
  const mapEntry = held === Held.AsEntry;
  return {
    source,
    held,
    name,
    fullName,
    fields,
    oneofs,
    mapEntry,
    messageSet: false,
    extendedBy: [],
    reservedNames: [],
  };
}

function mapOutline(source: DescField & { fieldKind: "map" }, outer: Held): MemberOutline {
  const kind = kindOf(source.mapKey);
  const key = { ...blankOutline(source, "key", 1, kind), defaultValue: zeroOf(kind) };
  const message = typeOutline(source.parent, Held.AsEntry, [key, valueOutline(source, outer, "value", 2)], []);
  return { ...blankOutline(source, source.name, source.number, "message"), message, map: true };
}

function fieldOutline(source: DescField, outer: Held, oneof: OneofOutline | undefined): MemberOutline {
  const { name, number, localName, presence, fieldKind } = source;
  const repeated = fieldKind === "list" || fieldKind === "map";
  const field = source.fieldKind === "map" ? mapOutline(source, outer) : valueOutline(source, outer, name, number);
  return Object.assign(field, {
    // A member has no property of its own. Its key is for errors, and cannot be that of another field.
    camelName: source.oneof && outer === Held.AsMessage ? `${source.oneof.localName}.${localName}` : localName,
    oneof,
    repeated,
    required: (presence as number) === Presence.Required,
    hasPresence: !repeated && (presence as number) !== Presence.Implicit,
    packed: source.fieldKind === "list" && source.packed,
    defaultValue: repeated ? undefined : field.defaultValue,
  });
}

function createOutline(source: DescMessage, held: Held): TypeOutline {
  const oneofs = source.oneofs.map(({ name }) => ({
    name,
    fullName: `${source.typeName}.${name}`,
    fields: [] as FieldOutline[],
  }));
  const fields = source.fields.map((field) => {
    const oneof = field.oneof && oneofs[source.oneofs.indexOf(field.oneof)];
    const outline = fieldOutline(field, held, oneof);
    oneof?.fields.push(outline);
    return outline;
  });
  return typeOutline(source, held, fields, oneofs);
}

const outlines = /* @__PURE__ */ new WeakMap<DescMessage, TypeOutline[]>();

export function outlineOf(source: DescMessage, held = Held.AsMessage): TypeOutline {
  const known = outlines.get(source) ?? [];
  outlines.set(source, known);
  known[held] ??= createOutline(source, held);
  return known[held];
}
