/** The flags that `decode` and `encode` share. */

import type { MessageType } from "@wiretable/runtime";
import type { Flags, Values } from "./command";
import { UsageError } from "./errors";
import { LIMIT_FLAGS, limitOptions } from "./limit-flags";
import type { File } from "./output";
import { TERMINATOR } from "./records";
import { readSchema, SCHEMA_FLAGS } from "./schema-flags";

export const MESSAGE_FLAGS = {
  ...SCHEMA_FLAGS,
  type: { takes: "NAME", help: "The full name of the message, such as shop.Order" },
  format: { takes: ["json", "text"], help: "ProtoJSON (the default) or the text format" },
  delimited: { help: "A stream of messages, each after its length" },
  "allow-partial": { help: "Tolerate missing required fields" },
  ...LIMIT_FLAGS,
  out: { takes: "FILE", short: "o", help: "Where to write (default: standard output)" },
} as const satisfies Flags;

export const MESSAGE_NOTES = `INPUT is a file; without it, or with "-", standard input is read.
With --delimited, each message is one line of JSON, or text and then a line "${TERMINATOR}".`;

export type MessageValues = Values<typeof MESSAGE_FLAGS>;

/** A message type, and the files that were read for it. */
export interface LoadedType {
  readonly type: MessageType;
  readonly files: readonly File[];
}

export function loadType(values: MessageValues): LoadedType {
  if (values.type === undefined) throw new UsageError("--type is required");
  const options = { allowPartial: values["allow-partial"], ...limitOptions(values) };
  const { schema, files } = readSchema(values);
  return { type: schema.message(values.type, options), files };
}
