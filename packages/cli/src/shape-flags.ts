/** The flags that say what messages look like in generated code. Each stands for the option of the same name. */

import { camelCase, type MessageOptions } from "@wiretable/runtime";
import type { Flags, Values } from "./command";

/** Those on which the static types depend. */
export const TYPE_FLAGS = {
  int64: { takes: ["bigint", "number", "string"], help: "The form of 64-bit integers (default: bigint)" },
  enums: { takes: ["number", "name"], help: "The form of enum values (default: number)" },
  "keep-case": { help: "Keep the field names of the .proto file, rather than lowerCamelCase" },
  bytes: { takes: ["copy", "view", "base64"], help: "A copy, a view of the input, or text (default: copy)" },
  "well-known": { takes: ["messages", "native"], help: "native: JSON for Struct, bare wrappers (default: messages)" },
  timestamps: { takes: ["message", "date"], help: "What a Timestamp field holds (default: message)" },
} as const satisfies Flags;

export const CODE_FLAGS = {
  ...TYPE_FLAGS,
  strings: { takes: ["shared", "copy"], help: "Whether decoded strings may share memory (default: shared)" },
  buffers: { takes: ["owned", "pooled"], help: "Whether results may share a buffer (default: owned)" },
  "unknown-fields": { takes: ["keep", "drop"], help: "What decoding does with unknown fields (default: keep)" },
  "unknown-keys": { takes: ["ignore", "error"], help: "What encoding does with other keys (default: ignore)" },
  deterministic: { help: "Write map entries in key order" },
} as const satisfies Flags;

/** The options for the flags that were given. */
export function messageOptions(values: Partial<Values<typeof CODE_FLAGS>>): MessageOptions {
  const given = Object.entries(values).filter(([flag, value]) => Object.hasOwn(CODE_FLAGS, flag) && value);
  return Object.fromEntries(given.map(([flag, value]) => [camelCase(flag.replaceAll("-", "_")), value]));
}
