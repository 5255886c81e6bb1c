/** What `compile --out-dir` and the protoc plugin share, since both write a module for each file. */

import type { ModuleKind } from "@wiretable/codegen";
import type { Flags, Values } from "./command";

export const TREE_FLAGS = {
  module: { takes: ["esm", "cjs"], help: "With --out-dir; cjs writes shop/order_pb.cjs (default: esm)" },
} as const satisfies Flags;

export const moduleKind = ({ module }: Partial<Values<typeof TREE_FLAGS>>): ModuleKind =>
  module === "cjs" ? "commonjs" : "esm";
