/** What the options of the two ends have in common. */

import { checkOptionNames } from "@wiretable/runtime/message";

/** The same as gRPC's. */
export const MAX_BYTES = 4 * 2 ** 20;

/** `options` over `defaults`, which name every option. Throws a `TypeError` for a misspelt one, or a wrong number. */
export function settleOptions<Settings extends object>(options: Partial<Settings>, defaults: Settings): Settings {
  checkOptionNames(options, defaults);
  const settings = { ...defaults };
  for (const name in settings) {
    const value = options[name] ?? defaults[name];
    // No size is greater than NaN, so that would turn a limit off.
    if (/Bytes$|Ms$/.test(name) && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number from 0`);
    }
    settings[name] = value;
  }
  return settings;
}
