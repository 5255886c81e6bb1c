/** The rows of a message, which the runtime's descriptor/rows.ts reads. */

import { camelCase, type FieldNode, KINDS, type MessageNode, snakeCase, zeroOf } from "@wiretable/runtime/descriptor";
import { Flag } from "@wiretable/runtime/generated";
import type { Bindings } from "./bindings";
import { objectSource, quote, scalarSource } from "./text";

function flagsOf(field: FieldNode, isSnake: boolean): number {
  const flags: [Flag, boolean][] = [
    [Flag.Snake, isSnake],
    [Flag.Presence, field.hasPresence],
    [Flag.Repeated, field.repeated],
    [Flag.Packed, field.packed],
    [Flag.Unvalidated, field.kind === "string" && !field.validatesUtf8],
    [Flag.Required, field.required],
    [Flag.Delimited, field.delimited],
    [Flag.Redacted, field.redacted],
  ];
  return flags.reduce((all, [flag, isSet]) => (isSet ? all | flag : all), KINDS.lastIndexOf(field.kind));
}

function defaultSource({ defaultValue, kind, enum: enumType }: FieldNode): string | undefined {
  if (defaultValue === undefined) return undefined;
  const source = scalarSource(defaultValue);
  return source === scalarSource(enumType?.values[0]?.number ?? zeroOf(kind)) ? undefined : source;
}

function rowSource(field: FieldNode, keepCase: boolean, bindings: Bindings): string {
  const { name, number, jsonName, fullName, extendee, oneof } = field;
  const camel = camelCase(name);
  const isSnake = !keepCase && camel !== name && snakeCase(camel) === name;
  const type = field.message ?? field.enum;
  const rare = objectSource({
    fullName: extendee && quote(fullName),
    jsonName: jsonName !== camel && quote(jsonName),
    hasDefault: field.hasDefault,
    defaultValue: defaultSource(field),
    oneof: oneof && quote(oneof.name),
  });
  const typeSource = type ? bindings.of("outline", type) : rare && 0;
  return `[${[number, quote(isSnake ? camel : name), flagsOf(field, isSnake), typeSource, rare].filter((part) => part !== undefined)}]`;
}

export function rowsSource({ fields, extendedBy }: MessageNode, keepCase: boolean, bindings: Bindings): string {
  return `()=>[${[...fields, ...extendedBy].map((field) => rowSource(field, keepCase, bindings))}]`;
}
