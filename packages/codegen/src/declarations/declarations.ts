/** The TypeScript declarations of a schema's messages and enums. */

import {
  type EnumDescriptor,
  type FieldDescriptor,
  indexEnum,
  is64Bit,
  type MessageDescriptor,
  type MessageOptions,
  type OneofDescriptor,
  type Property,
  type Schema,
  type Settings,
  settle,
  shapeOf,
} from "@wiretable/runtime";
import type { Comments } from "./comments";
import { docComment } from "./doc";
import { type Helper, prelude } from "./helpers";
import { isMessage, nameTypes, type TypeDescriptor } from "./names";

/** The options that the declarations depend on. */
export type ShapeOptions = Required<Pick<MessageOptions, "int64" | "enums" | "keepCase">>;

interface Context {
  readonly settings: Settings;
  readonly comments: Comments;
  readonly names: ReadonlyMap<TypeDescriptor, string>;
  /** How to name the global `Uint8Array`, which a type of the schema may hide. */
  readonly bytes: string;
  /** The helpers that the declarations so far refer to. */
  readonly used: Set<Helper>;
}

/** TypeScript spells out each combination of the members of a message's oneofs, and its time grows with their count. */
const MAX_COMBINATIONS = 128;

const indent = (line: string): string => `  ${line}`;

const propertyName = (key: string): string => (/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key));

function use(helper: Helper, { used }: Context): Helper {
  used.add(helper);
  return helper;
}

function decodedElement(field: FieldDescriptor, context: Context): string {
  const { kind } = field;
  const type = field.message ?? field.enum;
  if (type) return context.names.get(type) as string;
  if (kind === "bytes") return context.bytes;
  if (is64Bit(kind)) return context.settings.int64;
  if (kind === "string") return "string";
  return kind === "bool" ? "boolean" : "number";
}

/** What `Input` needs to be told of an element, where the decoded type does not show all that `encode` takes. */
function acceptedElement(field: FieldDescriptor, context: Context): string | undefined {
  const name = field.enum && context.names.get(field.enum);
  if (name) return `${use("$Enum", context)}<${name}, ${name}$Values>`;
  return is64Bit(field.kind) && context.settings.int64 !== "bigint" ? "bigint" : undefined;
}

function fieldType(field: FieldDescriptor, elementOf: typeof acceptedElement, context: Context): string | undefined {
  const element = elementOf(field.map ? (field.message as MessageDescriptor).fields[1] : field, context);
  return element && (field.map ? `{ [key: string]: ${element} }` : field.repeated ? `${element}[]` : element);
}

function declareProperty({ descriptor: field, key, always }: Property, context: Context): string[] {
  const isOptional = !always && !field.required;
  // A message that lacks its field `toString` still has the function.
  const inherited = isOptional && key in Object.prototype ? ` | ${use("$Absent", context)}<"${key}">` : "";
  const doc = docComment(field, context.comments);
  return [
    ...doc,
    `${propertyName(key)}${isOptional ? "?" : ""}: ${fieldType(field, decodedElement, context)}${inherited};`,
  ];
}

function declareUnknownFields(properties: readonly Property[], context: Context): string[] {
  const accepted = properties.flatMap(({ descriptor: field, key }) => {
    const type = fieldType(field, acceptedElement, context);
    return type ? `${propertyName(key)}: ${type};` : [];
  });
  const start = `[$unknownFields]?: ${use("$Unknown", context)}`;
  return accepted.length ? [`${start}<{`, ...accepted.map(indent), "}>;"] : [`${start};`];
}

/** The oneofs whose members exclude each other in the type: in their order, each that still fits. */
function exclusiveOneofs({ oneofs }: MessageDescriptor): OneofDescriptor[] {
  let combinations = 1;
  return oneofs.filter(({ fields: { length } }) => {
    const fits = length > 1 && combinations * length <= MAX_COMBINATIONS;
    if (fits) combinations *= length;
    return fits;
  });
}

function declareMessage(message: MessageDescriptor, name: string, context: Context): string[] {
  const { properties } = shapeOf(message, context.settings);
  const body = [
    ...properties.flatMap((property) => declareProperty(property, context)),
    ...declareUnknownFields(properties, context),
  ].map(indent);
  const oneofs = exclusiveOneofs(message).map((oneof) => {
    const keys = properties.filter(({ descriptor: field }) => field.oneof === oneof).map(({ key }) => `"${key}"`);
    return ` & ${use("$OneOf", context)}<${keys.join(" | ")}>`;
  });
  if (!oneofs.length) return [`export interface ${name} {`, ...body, "}"];
  return [`export type ${name} = {`, ...body, `}${oneofs.join("")};`];
}

function declareEnum(type: EnumDescriptor, name: string, { settings, comments }: Context): string[] {
  const byName = settings.enums === "name";
  const { names } = indexEnum(type);
  const members = type.values
    .filter((value) => names.get(value.number) === value.name)
    .map((value) => JSON.stringify(byName ? value.name : value.number));
  // A plain `number` would swallow the declared numbers, and an editor would no longer offer them.
  if (!type.closed) members.push(byName ? "number" : "(number & {})");
  const values = type.values.flatMap((value) => [
    ...docComment(value, comments),
    `${propertyName(value.name)}: ${value.number};`,
  ]);
  return [
    `export type ${name} = ${members.join(" | ")};`,
    "",
    `export interface ${name}$Values {`,
    ...values.map(indent),
    "}",
  ];
}

/**
 * The text of a module, valid as `.ts` and as `.d.ts`, that exports a type for each of `nameTypes(schema)`. For an enum
 * it also exports `Name$Values`, an interface that has the number of each value under its name.
 */
export function declareTypes(schema: Schema, options: ShapeOptions, comments: Comments): string {
  const names = nameTypes(schema);
  const bytes = [...names.values()].includes("Uint8Array") ? "globalThis.Uint8Array" : "Uint8Array";
  const context: Context = { settings: settle(options), comments, names, bytes, used: new Set() };
  const declarations = [...names].map(([type, name]) =>
    [
      ...docComment(type, comments),
      ...(isMessage(type) ? declareMessage(type, name, context) : declareEnum(type, name, context)),
    ].join("\n"),
  );
  const { int64, enums, keepCase } = context.settings;
  const header = `// Generated by wiretable for the options { int64: "${int64}", enums: "${enums}", keepCase: ${keepCase} }. Do not edit.`;
  // Without the last line, a `.d.ts` file would export the helpers too.
  return `${[header, ...prelude(context.used), ...declarations, "export {};"].join("\n\n")}\n`;
}
