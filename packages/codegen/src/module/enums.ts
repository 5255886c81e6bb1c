/** An enum as a constant of a compiled module: each of its values by name, in the form that messages hold it. */

import { type EnumDescriptor, type EnumValueDescriptor, indexEnum, type Settings } from "@wiretable/runtime";
import type { Comments } from "../declarations/comments";
import { docComment } from "../declarations/doc";
import { keySource, PURE } from "./text";

/** By name, an alias decodes as the first value that has its number. */
function decodedForm(type: EnumDescriptor, { number }: EnumValueDescriptor, { enums }: Settings): string {
  return JSON.stringify(enums === "name" ? indexEnum(type).names.get(number) : number);
}

export function enumSource(type: EnumDescriptor, settings: Settings): string {
  const entries = type.values.map((value) => `${keySource(value.name)}:${decodedForm(type, value, settings)}`);
  return `${PURE}Object.freeze({${entries}})`;
}

export function enumDeclaration(type: EnumDescriptor, settings: Settings, comments: Comments): string {
  const lines = type.values.flatMap((value) => [
    ...docComment(value, comments),
    `readonly "${value.name}": ${decodedForm(type, value, settings)};`,
  ]);
  return ["{", ...lines.map((line) => `  ${line}`), "}"].join("\n");
}
