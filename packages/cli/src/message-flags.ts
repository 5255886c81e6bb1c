/** The flags that `decode` and `encode` share. */

import type { MessageType } from "@wiretable/runtime";
import type { Flags, Values } from "./command";
import { UsageError } from "./errors";
import { isOutput } from "./output";
import { TERMINATOR } from "./records";
import { readSchema, SCHEMA_FLAGS, schemaPaths } from "./schema-flags";

export const MESSAGE_FLAGS = {
  ...SCHEMA_FLAGS,
  type: { takes: "NAME", help: "The full name of the message, such as shop.Order" },
  format: { takes: ["json", "text"], help: "ProtoJSON (the default) or the text format" },
  delimited: { help: "A stream of messages, each after its length" },
  "allow-partial": { help: "Tolerate missing required fields" },
  out: { takes: "FILE", short: "o", help: "Where to write (default: standard output)" },
} as const satisfies Flags;

export const MESSAGE_NOTES = `INPUT is a file; without it, or with "-", standard input is read.
With --delimited, each message is one line of JSON, or text and then a line "${TERMINATOR}".`;

export type MessageValues = Values<typeof MESSAGE_FLAGS>;

export function loadType(values: MessageValues): MessageType {
  if (values.type === undefined) throw new UsageError("--type is required");
  if (schemaPaths(values).some((path) => isOutput(path, values.out ?? "-"))) {
    throw new UsageError("the schema and the output are the same file");
  }
  return readSchema(values).schema.message(values.type, { allowPartial: values["allow-partial"] });
}
