/** The flags for the limits of a message type. Each stands for the option of the same name. */

import { type MessageOptions, settle } from "@wiretable/runtime";
import { camelCase } from "@wiretable/runtime/descriptor";
import type { Flags, Values } from "./command";
import { UsageError } from "./errors";

export const LIMIT_FLAGS = {
  "max-bytes": { takes: "N", help: "The largest message, in bytes of binary, JSON or text (default: 512 MiB)" },
  "max-decoded-bytes": { takes: "N", help: "The most memory for one message, in bytes (default: 1 GiB)" },
  "max-depth": { takes: "N", help: "How deep messages may nest (default: 100)" },
} as const satisfies Flags;

export type LimitValues = Partial<Values<typeof LIMIT_FLAGS>>;

export const optionOf = (flag: string): string => camelCase(flag.replaceAll("-", "_"));

function limitOption(flag: string, text: string): MessageOptions {
  const name = optionOf(flag);
  // Any other text is left as it is, for the error to quote.
  const option = { [name]: /^\d+$/.test(text) ? Number(text) : text };
  try {
    settle(option);
  } catch (error) {
    throw new UsageError((error as Error).message.replace(`option "${name}"`, `--${flag}`));
  }
  return option;
}

/** The options for the flags that were given. */
export function limitOptions(values: LimitValues): MessageOptions {
  const given = Object.entries(values).filter(([flag, text]) => Object.hasOwn(LIMIT_FLAGS, flag) && text);
  return Object.assign({}, ...given.map(([flag, text]) => limitOption(flag, text)));
}
