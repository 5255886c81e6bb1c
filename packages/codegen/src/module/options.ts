import { type MessageOptions, settle } from "@wiretable/runtime";
import { checkOptionNames, type Settings } from "@wiretable/runtime/message";

/** How a schema is compiled: the options of a message type, and `lean`. */
export interface ModuleOptions extends Omit<MessageOptions, "pick" | "unpicked"> {
  /**
   * Make a slightly smaller bundle: message types have only `decode`, `encode`, `engine` and `typeName`. Default: false.
   */
  lean?: boolean;
}

export interface ModuleSettings {
  readonly lean: boolean;
  readonly settings: Settings;
}

/** Throws a `TypeError` for a wrong option. `others` are the names of those that the caller takes too. */
export function settleModule(given: ModuleOptions, others: readonly string[] = []): ModuleSettings {
  const ofTypes = Object.keys(settle()).filter((name) => name !== "pick" && name !== "unpicked");
  checkOptionNames(given, Object.fromEntries([...others, "lean", ...ofTypes].map((name) => [name, true])));
  const { lean = false, ...rest } = given;
  if (typeof lean !== "boolean") throw new TypeError('option "lean" must be true or false');
  const options = Object.fromEntries(Object.entries(rest).filter(([name]) => !others.includes(name)));
  return { lean, settings: settle(options) };
}
