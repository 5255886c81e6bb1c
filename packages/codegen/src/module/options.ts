import { checkOptionNames, type MessageOptions, type Settings, settle } from "@wiretable/runtime";

export interface ModuleOptions extends Omit<MessageOptions, "pick"> {
  /** Types that have only `decode`, `encode` and `engine`, for a much smaller bundle. */
  lean?: boolean;
}

export interface ModuleSettings {
  readonly lean: boolean;
  readonly settings: Settings;
  /** The options of a message type that were given, as source. */
  readonly optionsSource: string;
}

/** Throws a `TypeError` for a wrong option. `others` are the names of those that the caller takes too. */
export function settleModule(given: ModuleOptions, others: readonly string[] = []): ModuleSettings {
  checkOptionNames(
    given,
    Object.fromEntries([...others, "lean", ...Object.keys(settle())].map((name) => [name, true])),
  );
  const { lean = false, ...rest } = given;
  if (typeof lean !== "boolean") throw new TypeError('option "lean" must be true or false');
  const options = Object.fromEntries(Object.entries(rest).filter(([name]) => !others.includes(name)));
  return { lean, settings: settle(options), optionsSource: JSON.stringify(options) };
}
