/** What the arguments of `define` say. The checks here are those that the grammar makes of a `.proto` file. */

import { SchemaError } from "@wiretable/runtime";
import { type EnumValueProto, snakeCase } from "@wiretable/runtime/descriptor";
import { show } from "@wiretable/runtime/message";
import { classOf } from "@wiretable/runtime/wire";
import type { Field, Fields, GivenField, Oneof } from "./field";

export interface Member {
  /** Its property in a message. */
  readonly key: string;
  /** Its name in the descriptor. */
  readonly name: string;
  readonly field: Field;
  readonly oneofIndex: number | undefined;
}

export interface MessageDefinition {
  readonly role: "Message";
  readonly fullName: string;
  readonly members: readonly Member[];
  readonly oneofs: readonly string[];
  readonly anyTypes: readonly unknown[];
}

export interface EnumDefinition {
  readonly role: "Enum";
  readonly fullName: string;
  readonly values: readonly EnumValueProto[];
}

export type Definition = MessageDefinition | EnumDefinition;

const FORMS = ["scalar", "enum", "message", "optional", "repeated", "map", "oneof"];

export function fail(place: string, problem: string): never {
  throw new SchemaError(`${place}: ${problem}`);
}

function checkName(place: string, name: string): void {
  if (!/^[A-Za-z_]\w*$/.test(name)) fail(place, "a name has letters, digits and underscores, and no digit first");
}

function checkFullName(fullName: string): void {
  if (typeof fullName !== "string") throw new TypeError(`expected a name such as "shop.Order", got ${show(fullName)}`);
  for (const part of fullName.split(".")) checkName(JSON.stringify(fullName), part);
}

function entriesIn<Value>(place: string, object: Readonly<Record<string, Value>>, what: string): [string, Value][] {
  if (classOf(object) !== "Object") fail(place, `expected an object of ${what}, got ${show(object)}`);
  // In a literal, `__proto__: x` makes no property. It sets the prototype, and the field would be lost in silence.
  if (Object.getPrototypeOf(object)?.form) fail(place, 'write the key __proto__ as ["__proto__"]');
  return Object.entries(object);
}

/** A key in plain lowerCamelCase stands for the snake_case name that would give it. Any other key is the name. */
function nameOf(key: string, keepCase: boolean): string {
  return keepCase || /^[A-Z]|_|[A-Z]{2}/.test(key) ? key : snakeCase(key);
}

export function readMessage(
  fullName: string,
  fields: Fields,
  keepCase: boolean,
  anyTypes: unknown[],
): MessageDefinition {
  checkFullName(fullName);
  const members: Member[] = [];
  const oneofs: string[] = [];
  const keys = new Set<string>();

  function read(key: string, field: GivenField | Oneof, oneofIndex?: number): void {
    const place = `${fullName}.${key}`;
    const name = nameOf(key, keepCase);
    checkName(place, key);
    if (keys.has(key)) fail(place, "the key is used twice; the members of a oneof are properties of the message");
    keys.add(key);
    if (!FORMS.includes(field?.form)) fail(place, `expected a field such as field.string(1), got ${show(field)}`);
    if (oneofIndex !== undefined && !["scalar", "enum", "message"].includes(field.form)) {
      fail(place, `a oneof cannot hold field.${field.form}`);
    }
    if (field.form === "oneof") {
      const index = oneofs.push(name) - 1;
      for (const [memberKey, member] of entriesIn(place, field.members, "fields")) read(memberKey, member, index);
    } else {
      if (!Number.isInteger(field.number)) fail(place, `expected a field number first, got ${show(field.number)}`);
      if (field.surplus !== undefined) fail(place, "a field takes no options; see field.optional and field.repeated");
      members.push({ key, name, field, oneofIndex });
    }
  }

  for (const [key, field] of entriesIn(fullName, fields, "fields")) read(key, field);
  return { role: "Message", fullName, members, oneofs, anyTypes };
}

export function readEnum(fullName: string, numbers: Readonly<Record<string, number | string>>): EnumDefinition {
  checkFullName(fullName);
  const values: EnumValueProto[] = [];
  for (const [name, number] of entriesIn(fullName, numbers, "numbers by name")) {
    // A TypeScript `enum` also maps each number back to its name.
    if (typeof number === "string" && `${numbers[number]}` === name && typeof numbers[number] === "number") continue;
    const place = `${fullName}.${name}`;
    checkName(place, name);
    if (typeof number !== "number" || (number | 0) !== number) fail(place, `expected an int32, got ${show(number)}`);
    values.push({ name, number: number | 0 });
  }
  return { role: "Enum", fullName, values };
}
