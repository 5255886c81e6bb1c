/** The TypeScript declarations of a schema's messages, enums and services. */

import {
  type EnumDescriptor,
  type FieldDescriptor,
  type MessageDescriptor,
  type MessageOptions,
  type OneofDescriptor,
  type Schema,
  settle,
  unknownFields,
} from "@wiretable/runtime";
import { camelCase, type OneofOutline } from "@wiretable/runtime/descriptor";
import {
  decodeDefault,
  indexEnum,
  type Property,
  type Settings,
  type Shape,
  shapeOf,
} from "@wiretable/runtime/message";
import type { Comments } from "./comments";
import { type Context, use } from "./context";
import { docComment } from "./doc";
import { acceptedElement, decodedElement, fieldType, heldType } from "./field-types";
import { prelude } from "./helpers";
import { isMessage, isService, type Named, nameServices, nameTypes } from "./names";
import { declareService, importMethodType } from "./services";
import { indent, propertyName } from "./syntax";

/** TypeScript spells out each combination of the members of a message's oneofs, and its time grows with their count. */
const MAX_COMBINATIONS = 128;

function declareProperty(property: Property, context: Context): string[] {
  const { descriptor, key, always } = property;
  const field = descriptor as FieldDescriptor;
  const doc = docComment(field, context.comments);
  const type = fieldType(field, decodedElement, context);
  // As under `int64: "number"`, for a default beyond 2^53.
  const losesDefault = field.hasDefault && decodeDefault(property) === undefined;
  if ((always && !losesDefault) || field.required) return [...doc, `${propertyName(key)}: ${type};`];
  // A message that lacks its field `toString` still has the function.
  const absent = key in Object.prototype ? `${use("$Absent", context)}<"${key}">` : "undefined";
  return [...doc, `${propertyName(key)}?: ${type} | ${absent};`];
}

const unionOfKeys = (properties: readonly Property[]): string =>
  properties.map(({ key }) => JSON.stringify(key)).join(" | ") || "never";

const memberKeys = ({ properties }: Shape, oneof: OneofOutline): string =>
  unionOfKeys(properties.filter(({ descriptor }) => descriptor.oneof === oneof));

/**
 * Each oneof is under the names that `whichOneof` finds it by: its own, and in camel case unless another has that. They
 * are optional, so that a message can be spread into one of a type with more.
 */
function oneofsType(shape: Shape): string | undefined {
  const { oneofs } = shape.descriptor;
  const byName = new Map(oneofs.map((oneof) => [oneof.name, oneof]));
  for (const oneof of oneofs) if (!byName.has(camelCase(oneof.name))) byName.set(camelCase(oneof.name), oneof);
  const members = [...byName].map(([name, oneof]) => `${propertyName(name)}?: ${memberKeys(shape, oneof)}`);
  return members.length ? `{ ${members.join("; ")} }` : undefined;
}

function declareUnknownFields(shape: Shape, context: Context): string[] {
  const { descriptor, properties } = shape;
  const accepted = properties.flatMap(({ descriptor: field, key }) => {
    const type = fieldType(field as FieldDescriptor, acceptedElement, context);
    return type ? `${propertyName(key)}: ${type};` : [];
  });
  // Spelled out, since `keyof` would have TypeScript work through every combination of the oneofs.
  const start = `${unknownFields}?: ${use("$Unknown", context)}<${unionOfKeys(properties)}`;
  const rare = {
    "~held": heldType(descriptor as MessageDescriptor, context),
    "~empty": descriptor.fullName === "google.protobuf.Empty" && "true",
    "~oneofs": oneofsType(shape),
  };
  const facts = Object.entries(rare).map(([name, type]) => (type ? ` & { readonly "${name}"?: ${type} }` : ""));
  const end = `${facts.join("")} | undefined;`;
  return accepted.length ? [`${start}, {`, ...accepted.map(indent), `}>${end}`] : [`${start}>${end}`];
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
  const shape = shapeOf(message, context.settings);
  const body = [
    ...shape.properties.flatMap((property) => declareProperty(property, context)),
    ...declareUnknownFields(shape, context),
  ].map(indent);
  const oneofs = exclusiveOneofs(message).map((oneof) => ` & ${use("$OneOf", context)}<${memberKeys(shape, oneof)}>`);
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

/** Those that the declarations depend on, as a user would write them. */
function spellOptions({ int64, enums, keepCase, defaults, bytes, wellKnown, timestamps }: Settings): string {
  const usual = settle();
  const chosen = Object.entries({ defaults, bytes, wellKnown, timestamps }).filter(
    ([name, value]) => value !== usual[name as keyof Settings],
  );
  const all = [...Object.entries({ int64, enums, keepCase }), ...chosen];
  return `{ ${all.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(", ")} }`;
}

/** What one file of declarations has. */
export interface Scope {
  /** The types that it declares. */
  readonly declared: ReadonlyMap<Named, string>;
  /** How it names the types of other files, and the statements that import those. */
  readonly imported: ReadonlyMap<Named, string>;
  readonly imports: readonly string[];
  /** The source that imports the package, or one of its entry points. */
  wiretable(entry?: "service"): string;
}

export function scopeOfSchema(schema: Schema): Scope {
  return {
    declared: new Map<Named, string>([...nameTypes(schema), ...nameServices(schema)]),
    imported: new Map(),
    imports: [],
    wiretable: (entry) => (entry ? `"wiretable/${entry}"` : '"wiretable"'),
  };
}

function declare(item: Named, name: string, context: Context): string[] {
  if (isService(item)) return declareService(item, name, context);
  return isMessage(item) ? declareMessage(item, name, context) : declareEnum(item, name, context);
}

/**
 * The text of a module, valid as `.ts` and as `.d.ts`, that exports each declared type. For an enum it also exports
 * `Name$Values`, an interface that has the number of each value under its name.
 */
export function declareScope(scope: Scope, settings: Settings, comments: Comments, lean = false): string {
  const { declared, imported, imports, wiretable } = scope;
  const context: Context = { settings, comments, names: new Map([...declared, ...imported]), used: new Set() };
  const declarations = [...declared].map(([type, name]) =>
    [...docComment(type, comments), ...declare(type, name, context)].join("\n"),
  );
  const header = `// Generated by wiretable for the options ${spellOptions(settings)}. Do not edit.`;
  const hasMethods = [...declared.keys()].some((item) => isService(item) && item.methods.length);
  const helpers = [...(hasMethods ? [importMethodType(wiretable("service"), lean)] : []), ...prelude(context.used)];
  // Without the last line, a `.d.ts` file would export the helpers too.
  return `${[header, ...imports, ...helpers, ...declarations, "export {};"].join("\n\n")}\n`;
}

export function declareTypes(schema: Schema, options: MessageOptions, comments: Comments): string {
  return declareScope(scopeOfSchema(schema), settle(options), comments);
}
