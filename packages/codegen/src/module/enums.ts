/** An enum as a constant of a compiled module: each of its values by name, in the form that messages hold it. */

import { customJsonName } from "@wiretable/formats";
import type { EnumDescriptor, EnumValueDescriptor } from "@wiretable/runtime";
import type { EnumNode } from "@wiretable/runtime/descriptor";
import { indexEnum, type Settings } from "@wiretable/runtime/message";
import type { Comments } from "../declarations/comments";
import { docComment } from "../declarations/doc";
import type { Bindings } from "./bindings";
import { keySource, PURE, quote } from "./text";

/** By name, an alias decodes as the first value that has its number. */
function decodedForm(
  type: EnumDescriptor,
  { number }: EnumValueDescriptor,
  { enums }: Pick<Settings, "enums">,
): string {
  return JSON.stringify(enums === "name" ? indexEnum(type).names.get(number) : number);
}

function valuesSource(type: EnumDescriptor, settings: Pick<Settings, "enums">): string {
  return `{${type.values.map((value) => `${keySource(value.name)}:${decodedForm(type, value, settings)}`)}}`;
}

function optionsSource({ values }: EnumDescriptor): string[] {
  const entries = values.flatMap((value) => {
    const name = customJsonName(value);
    return name === undefined ? [] : `[${quote(value.name)},{"[pb.enumvalue.json]":{string:${quote(name)}}}]`;
  });
  return entries.length ? [`${PURE}new Map([${entries}])`] : [];
}

/** What users import, and the outline. */
export function enumConstants(type: EnumNode, settings: Settings, bindings: Bindings): string {
  const value = bindings.own("value", type);
  const numbers = settings.enums === "number" ? value : valuesSource(type, { enums: "number" });
  const outline = `$.moduleEnum(${[quote(type.fullName), numbers, type.closed, ...optionsSource(type)]})`;
  return `const ${value}=${PURE}Object.freeze(${valuesSource(type, settings)}),${bindings.own("outline", type)}=${PURE}${outline};`;
}

export function enumDeclaration(type: EnumDescriptor, settings: Settings, comments: Comments): string {
  const lines = type.values.flatMap((value) => [
    ...docComment(value, comments),
    `readonly "${value.name}": ${decodedForm(type, value, settings)};`,
  ]);
  return ["{", ...lines.map((line) => `  ${line}`), "}"].join("\n");
}
