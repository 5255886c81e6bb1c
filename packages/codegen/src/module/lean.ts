/** The constants of a lean module: for each message, the `Definition` that the runtime's compiled/lean/ reads. */

import {
  type EnumNode,
  type Field,
  type FieldNode,
  type MessageNode,
  type Settings,
  settle,
  shapeOf,
  tableOf,
} from "@wiretable/runtime";
import { CONTRACT, FIELD_FACTS } from "@wiretable/runtime/compiled";
import { factorySource } from "@wiretable/runtime/engine/specialize";
import type { Bindings } from "./bindings";
import { keySource, PURE, quote, scalarSource } from "./text";

/** The options that a type reads while it runs, if it has no extras. */
const READ_OPTIONS = ["maxDepth", "maxBytes", "maxDecodedBytes", "unknownKeys"] as const;

/** The options that need no extras, whatever their values. Most are settled in the definition and in the code. */
const PLAIN_OPTIONS = [
  ...["keepCase", "defaults", "unknownFields", "strings", "unknownKeys", "allowPartial", "engine", "specialize"],
  ...["maxDepth", "maxBytes", "maxDecodedBytes"],
];

function needsExtras(message: MessageNode, settings: Settings): boolean {
  const isChanged = ([name, value]: [string, unknown]): boolean => value !== settle()[name as keyof Settings];
  const changed = Object.entries(settings).filter(isChanged);
  return changed.some(([name]) => !PLAIN_OPTIONS.includes(name)) || !!shapeOf(message, settings).admits;
}

/** Leaves out the members that are false or undefined. The others are source already. */
function objectSource(members: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(members).filter(([, value]) => value !== false && value !== undefined);
  return `{${given.map(([name, value]) => `${name}:${value}`)}}`;
}

function factsSource(field: Field, bindings: Bindings): string {
  const { key, tag, packedTag, always, implicit, absent, oneof } = field;
  const { kind, message, enum: enumType } = field.descriptor as FieldNode;
  const holdsAbsent = (always || implicit) && absent !== undefined && absent !== null;
  return objectSource({
    ...Object.fromEntries(FIELD_FACTS.map((name) => [name, field[name]])),
    key: quote(key),
    kind: quote(kind),
    packedTag: packedTag !== tag && packedTag,
    absent: holdsAbsent && scalarSource(absent),
    oneof: oneof && quote(oneof.name),
    enum: enumType && bindings.own("leanEnum", enumType),
    message: message && bindings.of("value", message),
  });
}

const importHelpers = (names: string[]): string => `const ${names.map((name) => `${name}=$.${name}`)};`;

function definitionSource(message: MessageNode, settings: Settings, bindings: Bindings): string {
  const table = tableOf(message, settings);
  const { cost, isEntry, keepsUnknown, messageSet } = table;
  const [makeDecoder, makeEncoder] = (["decoder", "encoder"] as const).map((part) => {
    const body = factorySource(table, part, importHelpers);
    return body && `(table)=>{\n${body}\n}`;
  });
  return objectSource({
    fullName: quote(message.fullName),
    cost,
    isEntry,
    keepsUnknown,
    messageSet,
    wellKnown: shapeOf(message, settings).wellKnown || undefined,
    fields: `[${table.fields.map((field) => factsSource(field, bindings))}]`,
    makeDecoder,
    makeEncoder,
  });
}

function leanEnumSource({ fullName, closed, values }: EnumNode): string {
  const numbers = values.map(({ name, number }) => `${keySource(name)}:${number}`);
  return `${PURE}$.leanEnum(${quote(fullName)},${closed},{${numbers}})`;
}

/** The module imports `wiretable/lean` as `$`. It has its own copy of each enum, since its code depends on the values. */
export function leanConstants(messages: readonly MessageNode[], settings: Settings, bindings: Bindings): string[] {
  const enums = new Set(
    messages.flatMap(({ fields, extendedBy }) => [...fields, ...extendedBy].flatMap((it) => it.enum ?? [])),
  );
  return [
    `const $settings=${JSON.stringify(settings)};`,
    `const $limits=${JSON.stringify(settings, [...READ_OPTIONS])};`,
    ...[...enums].map((type) => `const ${bindings.own("leanEnum", type)}=${leanEnumSource(type)};`),
    ...messages.map((message) => {
      const define = `()=>(${definitionSource(message, settings, bindings)})`;
      const rest = needsExtras(message, settings) ? `$settings,${define},$.extras` : `$limits,${define}`;
      return `const ${bindings.own("value", message)}=${PURE}$.leanType(${CONTRACT},${rest});`;
    }),
  ];
}
