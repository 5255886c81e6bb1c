/** The flags that say what messages look like in generated code. Each stands for an option of `schema.message`. */

import type { ShapeOptions } from "@wiretable/codegen";
import type { Flags, Values } from "./command";

export const SHAPE_FLAGS = {
  int64: { takes: ["bigint", "number", "string"], help: "The form of 64-bit integers (default: bigint)" },
  enums: { takes: ["number", "name"], help: "The form of enum values (default: number)" },
  "keep-case": { help: "Keep the field names of the .proto file, rather than lowerCamelCase" },
} as const satisfies Flags;

export function shapeOptions(values: Values<typeof SHAPE_FLAGS>): ShapeOptions {
  const { int64 = "bigint", enums = "number", "keep-case": keepCase } = values;
  return { int64, enums, keepCase };
}
