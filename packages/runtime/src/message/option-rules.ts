/** Checks the options that users give. */

import { clip } from "../errors";
import type { MessageOptions } from "./options";
import { MAX_INT32 } from "./settings";
import { show } from "./show";

interface Rule {
  /** For the error: what the option must be. */
  readonly expected: string;
  allows(value: unknown): boolean;
}

/* @__NO_SIDE_EFFECTS__ */
function choice(...values: unknown[]): Rule {
  return { expected: `one of ${JSON.stringify(values)}`, allows: (value) => values.includes(value) };
}

/* @__NO_SIDE_EFFECTS__ */
function limit(greatest: number): Rule {
  return {
    expected: `an integer from 0 to ${greatest}`,
    allows: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= greatest,
  };
}

const PATHS: Rule = {
  expected: "an array of paths",
  allows: (value) => Array.isArray(value) && value.every((path) => typeof path === "string"),
};

const RULES: Record<keyof MessageOptions, Rule> = {
  int64: choice("bigint", "number", "string"),
  enums: choice("number", "name"),
  keepCase: choice(false, true),
  defaults: choice(true, false),
  unknownFields: choice("keep", "drop"),
  bytes: choice("copy", "view", "base64"),
  wellKnown: choice("messages", "native"),
  timestamps: choice("message", "date"),
  unknownKeys: choice("error", "ignore"),
  deterministic: choice(false, true),
  strings: choice("shared", "copy"),
  buffers: choice("owned", "pooled"),
  typedArrays: choice(false, true),
  pick: PATHS,
  allowPartial: choice(false, true),
  engine: choice("auto", "wasm", "js"),
  specialize: choice(true, false),
  maxDepth: limit(MAX_INT32),
  maxBytes: limit(MAX_INT32),
  maxDecodedBytes: limit(Number.MAX_SAFE_INTEGER),
};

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
    if (!rule.allows(value)) throw new TypeError(`option "${name}" must be ${rule.expected}, got ${show(value)}`);
    given[name] = Array.isArray(value) ? [...value] : value;
  }
  return given;
}
