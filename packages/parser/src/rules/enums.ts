/** The rules for the names and numbers of enum values. */

import { customJsonName } from "@wiretable/formats";
import {
  camelCase,
  Edition,
  type EnumNode,
  type EnumValueNode,
  JsonFormat,
  tolerate,
} from "@wiretable/runtime/descriptor";
import { checkNumbers } from "./numbers";

/** Some languages drop the enum's name from the start of a value, and write the rest in PascalCase. */
function checkGeneratedNames(type: EnumNode): void {
  // Names that differ in more than case and underscores cannot clash, and that is quick to see.
  const flatten = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const flatPrefix = flatten(type.name);
  const stems = new Set<string>();
  for (const { name } of type.values) {
    const flat = flatten(name);
    stems.add((flat.startsWith(flatPrefix) && flat.slice(flatPrefix.length)) || flat);
  }
  if (stems.size === type.values.length) return;

  const prefix = new RegExp(`^_*${[...type.name.replaceAll("_", "")].join("_*")}_*(?=[^_])`, "i");
  const seen = new Map<string, EnumValueNode>();
  for (const value of type.values) {
    const name = camelCase(`_${value.name.replace(prefix, "").toLowerCase()}`);
    const other = seen.get(name) ?? value;
    if (other.number !== value.number) {
      tolerate(value, `"${value.name}" and "${other.name}" would both be ${name} in generated code`);
    }
    seen.set(name, other);
  }
}

export function checkJsonStrings({ values, features }: EnumNode): void {
  if (values.every((value) => customJsonName(value) === undefined)) return;
  const byNumber = new Map<number, EnumValueNode>();
  const byString = new Map<string, EnumValueNode>();
  for (const value of values) {
    const custom = customJsonName(value);
    const text = custom ?? value.name;
    const primary = byNumber.get(value.number) ?? value;
    const other = byString.get(text) ?? value;
    if (text.includes("\0") || (/^\s*[+-]?\d+\s*$/.test(text) && +text !== value.number)) {
      tolerate(value, "invalid JSON string");
    }
    if (customJsonName(primary) !== custom) tolerate(value, `an alias must have the JSON string of "${primary.name}"`);
    const mayClash =
      features.jsonFormat !== JsonFormat.Allow && (custom === undefined || customJsonName(other) === undefined);
    if (other.number !== value.number && !mayClash) {
      tolerate(value, `the JSON string "${text}" is also used by "${other.name}"`);
    }
    byNumber.set(value.number, primary);
    byString.set(text, other);
  }
}

export function checkEnum(type: EnumNode): void {
  checkNumbers(type, type.values);
  const { allowAlias, deprecatedLegacyJsonFieldConflicts } = type.options;
  if (allowAlias !== undefined && new Set(type.values.map(({ number }) => number)).size === type.values.length) {
    tolerate(type, `no two values of ${type.name} have one number; remove its option allow_alias`, "end");
  }
  if (!deprecatedLegacyJsonFieldConflicts || type.file.editionNumber !== Edition.Proto2) checkGeneratedNames(type);
}
