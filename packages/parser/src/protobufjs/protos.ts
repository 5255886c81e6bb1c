/** From the declarations in protobufjs's JSON to protos. Their options are only noted here. */

import { escapeBytes, spellFloat } from "@wiretable/formats";
import {
  type EnumProto,
  type FieldProto,
  FieldType,
  type FileProto,
  freeEntryName,
  KINDS,
  Label,
  Limit,
  type MessageProto,
  type NamedProto,
  qualify,
  type Role,
  type ServiceProto,
  type TypeProto,
} from "@wiretable/runtime/descriptor";
import { utf8Encoder } from "@wiretable/runtime/wire";
import { TYPE_KEYWORDS } from "../syntax/field";
import { usersWithin } from "../syntax/map-entries";
import { append } from "../syntax/source";
import { addSyntheticOneofs, MAX_NESTING } from "../syntax/types";
import { fail, integerAt, type Json, listAt, membersOf, objectAt, stringAt } from "./json";

export interface Reading {
  /** Name each field as its `.proto` file did, where the JSON says, and not by its key. */
  readonly usesProtoNames: boolean;
  /** The declarations are in an edition, where protobufjs ignores the option `packed`. */
  readonly isEdition?: boolean;
  /** The JSON of each proto that may have options. */
  readonly origins: Map<NamedProto, [Role, Json]>;
}

type Scope = FileProto & MessageProto;

const LABELS: ReadonlyMap<unknown, Label> = /* @__PURE__ */ new Map([
  [undefined, Label.Optional],
  ["optional", Label.Optional],
  ["proto3_optional", Label.Optional],
  ["required", Label.Required],
  ["repeated", Label.Repeated],
]);

function typed(name: string, number: number, type: string): FieldProto {
  const scalar = type === "group" ? undefined : TYPE_KEYWORDS.get(type);
  return { name, number, label: Label.Optional, type: scalar, typeName: scalar ? undefined : type };
}

/** JSON has `null` for a default that is infinite or NaN, and so has lost it. */
function spellDefault({ type }: FieldProto, value: unknown): string | undefined {
  const kind = KINDS[type ?? 0];
  if (value === undefined || value === null) return undefined;
  if (kind === "bytes") return escapeBytes(utf8Encoder.encode(`${value}`));
  if (typeof value !== "number") return `${value}`;
  if (kind === "double" || kind === "float") return spellFloat(value, true);
  return Number.isInteger(value) ? `${BigInt(value)}` : `${value}`;
}

/** A group is a message beside its field, which has its name. Any other field of that type is a plain message. */
function isGroup(key: string, type: string, siblings: Json): boolean {
  return key.toLowerCase() === type.toLowerCase() && !!(siblings[type] as Json | undefined)?.group;
}

/** `siblings` are the declarations in the same scope. */
function readField(reading: Reading, place: string, key: string, json: Json, siblings: Json): FieldProto {
  const options = objectAt(place, "options", json.options);
  const name = reading.usesProtoNames ? stringAt(place, "protoName", json.protoName ?? key) : key;
  const type = stringAt(place, "type", json.type);
  const field = typed(name, integerAt(place, "id", json.id), type);
  const jsonName = json.jsonName ?? options.json_name;
  field.label = LABELS.get(json.rule) ?? fail(place, "rule must be optional, required or repeated");
  if (jsonName !== undefined) field.jsonName = `${jsonName}`;
  if (json.extend !== undefined) field.extendee = stringAt(place, "extend", json.extend);
  if (options.proto3_optional || json.rule === "proto3_optional") field.proto3Optional = true;
  if (json.keyType === undefined) {
    field.defaultValue = spellDefault(field, options.default);
    if (isGroup(key, type, siblings)) {
      field.type = FieldType.Group;
      if (reading.usesProtoNames) field.name = type.toLowerCase();
    }
  }
  const kept = Object.entries(options).filter(([option]) => option !== "packed" || !reading.isEdition);
  reading.origins.set(field, ["Field", { options: Object.fromEntries(kept) }]);
  return field;
}

/** Turns a field that has the type of the values into a map. Returns its entry. */
function makeMap(field: FieldProto, keyType: string, taken: Set<string | undefined>): MessageProto {
  const name = freeEntryName(field.name, (other) => taken.has(other));
  const value = { name: "value", number: 2, label: Label.Optional, type: field.type, typeName: field.typeName };
  taken.add(name);
  Object.assign(field, { label: Label.Repeated, type: undefined, typeName: name });
  return { name, field: [typed("key", 1, keyType), value], options: { mapEntry: true } };
}

/** The end is inclusive in the JSON. `past` is 1 where it is not in the proto. */
function readRange(place: string, range: unknown, past: number): { start: number; end: number } {
  const [start, last] = listAt(place, "a range", range);
  const bound = (value: unknown): number =>
    integerAt(place, "a bound", typeof value === "number" ? Math.min(value, Limit.Int32 - past) : value);
  return { start: bound(start), end: bound(last) + past };
}

function readReserved(place: string, json: Json, type: TypeProto, past: number): void {
  for (const item of listAt(place, "reserved", json.reserved)) {
    if (typeof item === "string") append(type, "reservedName", item);
    else append(type, "reservedRange", readRange(place, item, past));
  }
}

function readOneofs(
  reading: Reading,
  place: string,
  json: Json,
  message: MessageProto,
  fields: Map<unknown, FieldProto>,
): void {
  for (const [name, oneofJson] of membersOf(place, json, "oneofs")) {
    // Whatever else is listed is an optional extension, which needs no oneof.
    const members = listAt(place, name, oneofJson.oneof).flatMap((key) => fields.get(key) ?? []);
    if (members.every(({ proto3Optional }) => proto3Optional)) continue;
    const oneof = { name };
    const oneofIndex = append(message, "oneofDecl", oneof);
    for (const member of members) member.oneofIndex = oneofIndex;
    reading.origins.set(oneof, ["Oneof", oneofJson]);
  }
  addSyntheticOneofs(message);
}

function readMessage(reading: Reading, place: string, name: string, json: Json, depth: number): MessageProto {
  if (depth >= MAX_NESTING) fail(place, `messages can nest only ${MAX_NESTING} deep`);
  const message: MessageProto = { name, indexInFile: -1 };
  const nested = objectAt(place, "nested", json.nested);
  for (const [key, member] of membersOf(place, json, "nested")) {
    if (isNamespace(member) || member.methods) {
      fail(qualify(place, key), "a message cannot hold a package or a service");
    }
    readDeclaration(reading, message, place, key, nested, depth + 1);
  }
  const members = membersOf(place, json, "fields");
  const ownNames = members.flatMap(([key, { type }]) => [key, `${type}`]);
  // The entry of a map must not hide a type that is named here or further in.
  const taken = new Set([...Object.keys(nested), ...ownNames, ...usersWithin(message).keys()]);
  const fields = new Map<unknown, FieldProto>();
  for (const [key, member] of members) {
    const field = readField(reading, qualify(place, key), key, member, nested);
    fields.set(key, field);
    append(message, "field", field);
    if (member.keyType === undefined) continue;
    append(message, "nestedType", makeMap(field, stringAt(qualify(place, key), "keyType", member.keyType), taken));
  }
  readOneofs(reading, place, json, message, fields);
  readReserved(place, json, message, 1);
  for (const range of listAt(place, "extensions", json.extensions)) {
    append(message, "extensionRange", readRange(place, range, 1));
  }
  reading.origins.set(message, ["Message", json]);
  return message;
}

function readEnum(reading: Reading, place: string, name: string, json: Json): EnumProto {
  const type: EnumProto = { name };
  const options = new Map(membersOf(place, json, "valuesOptions"));
  for (const [key, number] of Object.entries(objectAt(place, "values", json.values))) {
    const value = { name: key, number: integerAt(place, key, number) | 0 };
    append(type, "value", value);
    reading.origins.set(value, ["EnumValue", { options: options.get(key) }]);
  }
  readReserved(place, json, type, 0);
  reading.origins.set(type, ["Enum", json]);
  return type;
}

function readService(reading: Reading, place: string, name: string, json: Json): ServiceProto {
  const service: ServiceProto = { name };
  if (json.nested) fail(place, "a service cannot hold types");
  for (const [key, member] of membersOf(place, json, "methods")) {
    const method = {
      name: key,
      inputType: stringAt(qualify(place, key), "requestType", member.requestType),
      outputType: stringAt(qualify(place, key), "responseType", member.responseType),
      clientStreaming: !!member.requestStream || undefined,
      serverStreaming: !!member.responseStream || undefined,
    };
    append(service, "method", method);
    reading.origins.set(method, ["Method", member]);
  }
  reading.origins.set(service, ["Service", json]);
  return service;
}

export function isNamespace({ fields, values, methods, id, oneof }: Json): boolean {
  return !(fields || values || methods || oneof) && id === undefined;
}

/** Adds `siblings[name]` to a file at depth 0, and otherwise to a message. */
export function readDeclaration(
  reading: Reading,
  scope: Scope,
  scopeName: string,
  name: string,
  siblings: Json,
  depth: number,
): void {
  const json = siblings[name] as Json;
  const place = qualify(scopeName, name);
  if (json.fields) append(scope, depth ? "nestedType" : "messageType", readMessage(reading, place, name, json, depth));
  else if (json.values) append(scope, "enumType", readEnum(reading, place, name, json));
  else if (json.methods) append(scope, "service", readService(reading, place, name, json));
  else if (json.id !== undefined) append(scope, "extension", readField(reading, place, name, json, siblings));
}
