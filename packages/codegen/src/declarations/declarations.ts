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
import { indexEnum, type Property, type Settings, type Shape, shapeOf } from "@wiretable/runtime/message";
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

function declareProperty({ descriptor, key, always }: Property, context: Context): string[] {
  const field = descriptor as FieldDescriptor;
  const isOptional = !always && !field.required;
  // A message that lacks its field `toString` still has the function.
  const inherited = isOptional && key in Object.prototype ? ` | ${use("$Absent", context)}<"${key}">` : "";
  const doc = docComment(field, context.comments);
  return [
    ...doc,
    `${propertyName(key)}${isOptional ? "?" : ""}: ${fieldType(field, decodedElement, context)}${inherited};`,
  ];
}

function declareUnknownFields({ descriptor, properties }: Shape, context: Context): string[] {
  const accepted = properties.flatMap(({ descriptor: field, key }) => {
    const type = fieldType(field as FieldDescriptor, acceptedElement, context);
    return type ? `${propertyName(key)}: ${type};` : [];
  });
  // Spelled out, since `keyof` would have TypeScript work through every combination of the oneofs.
  const keys = properties.map(({ key }) => JSON.stringify(key)).join(" | ") || "never";
  const start = `${unknownFields}?: ${use("$Unknown", context)}<${keys}`;
  const held = heldType(descriptor as MessageDescriptor, context);
  const end = held ? ` & { readonly "~held"?: ${held} };` : ";";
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
  const { properties } = shape;
  const body = [
    ...properties.flatMap((property) => declareProperty(property, context)),
    ...declareUnknownFields(shape, context),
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

/** Those that the declarations depend on, as a user would write them. */
function spellOptions({ int64, enums, keepCase, bytes, wellKnown, timestamps }: Settings): string {
  const defaults = settle();
  const chosen = Object.entries({ bytes, wellKnown, timestamps }).filter(
    ([name, value]) => value !== defaults[name as keyof Settings],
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
