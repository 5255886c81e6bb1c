/** Checks the options that users give. */

import { clip } from "../errors";
import type { MessageOptions } from "./options";
import { MAX_INT32 } from "./settings";
import { show } from "./show";

/** The values that an option can have, or the greatest. */
type Rule = readonly unknown[] | number | "paths";

const RULES: Record<keyof MessageOptions, Rule> = {
  int64: ["bigint", "number", "string"],
  enums: ["number", "name"],
  keepCase: [false, true],
  defaults: [true, false, "declared"],
  unknownFields: ["keep", "drop"],
  bytes: ["copy", "view", "base64"],
  wellKnown: ["messages", "native"],
  timestamps: ["message", "date"],
  unknownKeys: ["error", "ignore"],
  deterministic: [false, true],
  strings: ["shared", "copy"],
  buffers: ["owned", "pooled"],
  typedArrays: [false, true],
  pick: "paths",
  unpicked: ["keep", "drop"],
  allowPartial: [false, true],
  engine: ["auto", "wasm", "js"],
  specialize: [true, false],
  maxDepth: MAX_INT32,
  maxBytes: MAX_INT32,
  maxDecodedBytes: 0x1fffffffffffff,
};

/** What `value` must be, if it is not that. */
function demandOn(value: unknown, rule: Rule): string | false {
  if (rule === "paths")
    return !(Array.isArray(value) && value.every((path) => typeof path === "string")) && "an array of paths";
  if (typeof rule !== "number") return !rule.includes(value) && `one of ${JSON.stringify(rule)}`;
  return (
    !(Number.isInteger(value) && (value as number) >= 0 && (value as number) <= rule) && `an integer from 0 to ${rule}`
  );
}

/** Throws a `TypeError` unless `options` is an object whose keys are all keys of `known`. */
export function checkOptionNames(options: unknown, known: object): void {
  if (typeof options !== "object" || !options) throw new TypeError("options must be an object");
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(known, name)) {
      throw new TypeError(`unknown option "${clip(name)}"; the options are ${Object.keys(known).join(", ")}`);
    }
  }
}

/** Returns those that are neither null nor undefined, in a copy. Throws a `TypeError` for a wrong one. */
export function checkOptions(options: MessageOptions = {}): MessageOptions {
  checkOptionNames(options, RULES);
  const given: Record<string, unknown> = {};
  for (const [name, rule] of Object.entries(RULES)) {
    const value = options[name as keyof MessageOptions];
    if (value === undefined || value === null) continue;
    const demand = demandOn(value, rule);
    if (demand) throw new TypeError(`option "${name}" must be ${demand}, got ${show(value)}`);
    given[name] = Array.isArray(value) ? [...value] : value;
  }
  return given;
}
