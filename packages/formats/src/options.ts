import { checkOptionNames, show } from "@wiretable/runtime/message";

interface Rule {
  readonly expected: string;
  allows(value: unknown): boolean;
}

function isTypeSource(source: unknown): boolean {
  return "findMessage" in Object(source) || "typeName" in Object(source);
}

/** By the name of an option, or else by the `typeof` of its default. */
const RULES: Record<string, Rule> = {
  boolean: { expected: "true or false", allows: (value) => typeof value === "boolean" },
  number: {
    expected: "an integer from 0 to 10",
    allows: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= 10,
  },
  hexBytes: {
    expected: "an array of field names",
    allows: (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
  },
  types: {
    expected: "an array of message types and schemas",
    allows: (value) => Array.isArray(value) && value.every(isTypeSource),
  },
};

/** Throws a `TypeError` for an option that is not in `defaults`, or whose value is of the wrong type or range. */
export function withDefaults<T extends object>(options: T | undefined, defaults: Required<T>): Required<T> {
  if (options === undefined) return defaults;
  checkOptionNames(options, defaults);
  const settings = { ...defaults };
  for (const name of Object.keys(options) as (keyof T & string)[]) {
    const value: unknown = options[name] ?? defaults[name];
    const { allows, expected } = RULES[name] ?? RULES[typeof defaults[name]];
    if (!allows(value)) throw new TypeError(`option "${name}" must be ${expected}, got ${show(value)}`);
    settings[name] = value as T[keyof T & string];
  }
  return settings;
}
