/** The syntax of a field, with its `;`, or up to the body of its group. */

import {
  Edition,
  type FieldKind,
  type FieldProto,
  FieldType,
  isInteger,
  KINDS,
  Label,
  Limit,
  type MessageProto,
  mapEntryName,
} from "@wiretable/runtime/descriptor";
import { readConstant, readDefault } from "./literal";
import { readBrackets, readEnd, readOption } from "./option";
import type { Located, Source } from "./source";

export type Field = Located<FieldProto>;

function typeKeywords(): Map<string, FieldType> {
  const types = new Map<string, FieldType>();
  for (const [type, kind] of KINDS.entries()) if (kind && kind !== "message" && kind !== "enum") types.set(kind, type);
  return types.set("group", FieldType.Group);
}

/** The number of each type that has a keyword. */
export const TYPE_KEYWORDS: ReadonlyMap<string, FieldType> = /* @__PURE__ */ typeKeywords();

/** The experimental edition gives the plain names to the integers of fixed width, and new names to the varints. */
const UNSTABLE_INTEGERS: Readonly<Record<string, FieldKind>> = {
  uint32: "fixed32",
  uint64: "fixed64",
  int32: "sfixed32",
  int64: "sfixed64",
  uvarint32: "uint32",
  uvarint64: "uint64",
  varint32: "int32",
  varint64: "int64",
  zigzag32: "sint32",
  zigzag64: "sint64",
};

const LABELS: ReadonlyMap<string, Label> = /* @__PURE__ */ new Map([
  ["optional", Label.Optional],
  ["required", Label.Required],
  ["repeated", Label.Repeated],
]);

/** The keyword that other editions have for the current token of a file in the experimental edition. */
function unstableKeyword(source: Source): string {
  const { text } = source;
  if (Object.hasOwn(UNSTABLE_INTEGERS, text)) return UNSTABLE_INTEGERS[text];
  if (TYPE_KEYWORDS.has(text) && isInteger(text as FieldKind)) source.fail(`this edition has no ${text}`);
  return text;
}

function createField(name: string, number: number, at: number): Field {
  return {
    name,
    number,
    label: Label.Optional,
    type: undefined,
    typeName: undefined,
    jsonName: undefined,
    nameAt: at,
    numberAt: at,
    typeNameAt: at,
  };
}

/** For a type whose package is named like a keyword, as in `message.Header`. */
export function tolerateKeyword(source: Source): void {
  source.tolerate(`the name of a type cannot start with "${source.text}"; put a dot before it`, source.start);
}

function readType(source: Source, field: Field): Field {
  field.type = TYPE_KEYWORDS.get(source.edition === Edition.Unstable ? unstableKeyword(source) : source.text);
  if (field.type && source.startsDottedName()) {
    tolerateKeyword(source);
    field.type = undefined;
  }
  if (field.type) source.next();
  else field.typeName = source.dottedName("a type");
  return field;
}

export function readMessageName(source: Source): string {
  if (TYPE_KEYWORDS.has(source.text)) {
    if (source.startsDottedName()) tolerateKeyword(source);
    else source.expected("a message type");
  }
  return source.dottedName("a message type");
}

function readFieldOption(source: Source, field: Field): void {
  const { text, start } = source;
  if (text !== "default" && text !== "json_name") {
    readOption(source, field, "Field");
    return;
  }
  const key = text === "default" ? "defaultValue" : "jsonName";
  if (field[key] !== undefined) source.tolerate(`the option ${text} is set twice`, start);
  source.next();
  source.expect("=");
  field[`${key}At`] = text === "default" ? source.start : start;
  field[key] =
    text === "default" ? readDefault(source, KINDS[field.type ?? 0]) : (readConstant(source, "string") as string);
}

/** Returns the field, and the message that a map or a group declares along with it. */
export function readField(
  source: Source,
  within?: "oneof" | "extend",
): { field: Field; message?: Located<MessageProto> } {
  const { edition, text, start } = source;
  const label = LABELS.get(text);
  const labelTouchesType = label && source.startsDottedName();
  if (label) {
    if (within === "oneof") source.fail(`a field in a oneof cannot be ${text}`);
    if (edition > Edition.Proto3 && label !== Label.Repeated) {
      const problem = `editions have no "${text}"; features.field_presence takes its place`;
      if (within === "extend") source.tolerate(problem, source.start);
      else source.fail(problem);
    }
    source.next();
  }
  const field = createField("", 0, source.start);
  if (labelTouchesType) field.typeNameKeywordAt = start;
  const isMapPackage = source.text === "map" && source.startsDottedName();
  if (isMapPackage) tolerateKeyword(source);
  const saidMap = !isMapPackage && source.accept("map");
  let entryFields: Field[] | undefined;
  if (!saidMap || source.text !== "<") {
    if (edition === Edition.Proto2 && !label && within !== "oneof") {
      source.fail('a proto2 field starts with "optional", "required" or "repeated"');
    }
    if (saidMap) field.typeName = "map";
    else readType(source, field);
  } else {
    if (label || within) source.fail(`a map cannot be ${label ? text : `in "${within}"`}`);
    source.next();
    const key = readType(source, createField("key", 1, field.typeNameAt));
    source.expect(",");
    entryFields = [key, readType(source, createField("value", 2, field.typeNameAt))];
    source.expect(">");
  }

  field.label = entryFields ? Label.Repeated : (label ?? Label.Optional);
  if (edition === Edition.Proto3 && label === Label.Optional) field.proto3Optional = true;
  const nameAt = source.start;
  const name = source.identifier("a field name");
  field.name = name;
  field.nameAt = nameAt;
  source.expect("=");
  field.numberAt = source.start;
  field.number = source.integer("a field number", false);
  if (field.number > Limit.Int32) source.fail("a field number is out of range", field.numberAt);
  if (source.text === "[") readBrackets(source, () => readFieldOption(source, field));

  if (field.type === FieldType.Group) {
    if (!/^[A-Z]/.test(name)) source.tolerate("the name of a group must start with a capital letter", nameAt);
    field.name = name.toLowerCase();
    field.typeName = name[0].toUpperCase() + name.slice(1);
    return { field, message: { name: field.typeName, nameAt } };
  }
  readEnd(source, () => readFieldOption(source, field));
  if (!entryFields) return { field };
  for (const statement of source.statements.get(field)?.[1] ?? []) {
    if (statement.path[0] === "features") for (const part of entryFields) source.addOption(part, "Field", statement);
  }
  field.typeName = mapEntryName(name);
  return { field, message: { name: field.typeName, nameAt, field: entryFields, options: { mapEntry: true } } };
}
