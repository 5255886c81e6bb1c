import { checkOptionNames, show } from "@wiretable/runtime";

/** Throws a `TypeError` for an option that is not in `defaults`, or whose value is of the wrong type or range. */
export function withDefaults<T extends object>(options: T | undefined, defaults: Required<T>): Required<T> {
  if (options === undefined) return defaults;
  checkOptionNames(options, defaults);
  const settings = { ...defaults };
  for (const name of Object.keys(options) as (keyof T & string)[]) {
    const value: unknown = options[name] ?? defaults[name];
    const isFlag = typeof defaults[name] === "boolean";
    const isCount = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= 10;
    if (isFlag ? typeof value !== "boolean" : !isCount) {
      const expected = isFlag ? "true or false" : "an integer from 0 to 10";
      throw new TypeError(`option "${name}" must be ${expected}, got ${show(value)}`);
    }
    settings[name] = value as T[keyof T & string];
  }
  return settings;
}
