/** The flags that say what messages look like in generated code. Each stands for the option of the same name. */

import type { ModuleOptions } from "@wiretable/codegen";
import type { Flags, Values } from "./command";
import { LIMIT_FLAGS, limitOptions, optionOf } from "./limit-flags";

/** Those on which the static types depend. */
export const TYPE_FLAGS = {
  int64: { takes: ["bigint", "number", "string"], help: "The form of 64-bit integers (default: bigint)" },
  enums: { takes: ["number", "name"], help: "The form of enum values (default: number)" },
  "keep-case": { help: "Keep the field names of the .proto file, rather than lowerCamelCase" },
  defaults: { takes: ["declared"], help: "Decode an absent field as its [default = ...]" },
  bytes: { takes: ["copy", "view", "base64"], help: "A copy, a view of the input, or text (default: copy)" },
  "well-known": { takes: ["messages", "native"], help: "native: JSON for Struct, bare wrappers (default: messages)" },
  timestamps: { takes: ["message", "date"], help: "What a Timestamp field holds (default: message)" },
} as const satisfies Flags;

/** Those of `compile`, and the parameters of the protoc plugin. */
export const MODULE_FLAGS = {
  ...TYPE_FLAGS,
  strings: { takes: ["shared", "copy"], help: "Whether decoded strings may share memory (default: shared)" },
  buffers: { takes: ["owned", "pooled"], help: "Whether results may share a buffer (default: owned)" },
  "unknown-fields": { takes: ["keep", "drop"], help: "What decoding does with unknown fields (default: keep)" },
  "unknown-keys": { takes: ["error", "ignore"], help: "What encoding does with other keys (default: error)" },
  deterministic: { help: "Write map entries in key order" },
  engine: { takes: ["auto", "wasm", "js"], help: "wasm: bring the kernel; js: never use it (default: auto)" },
  lean: { help: "Only decode and encode, for a slightly smaller bundle" },
  ...LIMIT_FLAGS,
} as const satisfies Flags;

/** The options for the flags that were given. */
export function moduleOptions(values: Partial<Values<typeof MODULE_FLAGS>>): ModuleOptions {
  const given = Object.entries(values).filter(([flag, value]) => Object.hasOwn(MODULE_FLAGS, flag) && value);
  return { ...Object.fromEntries(given.map(([flag, value]) => [optionOf(flag), value])), ...limitOptions(values) };
}
