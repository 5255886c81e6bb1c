/** The statements that all modules are made of. Each is a constant that a bundler can drop. */

import {
  type FileNode,
  fromDescriptorSet,
  type MessageNode,
  type Node,
  type Schema,
  type Settings,
} from "@wiretable/runtime";
import { isMessage, type TypeDescriptor } from "../declarations/names";
import type { Bindings } from "./bindings";
import { CODE_KINDS, codeSource, typeCodeSource } from "./code";
import { enumSource } from "./enums";
import { pieceNodeOf } from "./pieces";
import { PURE } from "./text";

/** Code is written for the schema as the runtime will have it. */
export function asAtRunTime(loaded: Schema): Schema {
  return fromDescriptorSet(loaded.toDescriptorSet(), { lenient: true });
}

/** With the entries of maps. */
export function messagesIn(files: readonly FileNode[]): MessageNode[] {
  return files.flatMap(({ nodes }) => nodes.filter((node) => node.role === "Message"));
}

export function codeConstants(messages: readonly MessageNode[], settings: Settings, bindings: Bindings): string[] {
  return CODE_KINDS.flatMap((kind) =>
    messages.map((message) => `const ${bindings.own(kind, message)}=${codeSource(kind, message, settings, bindings)};`),
  );
}

/**
 * The statement that declares what users import for a type. `makeType` names the function of the runtime that makes a
 * message type. A lean module has none, and has declared its message types already.
 */
export function valueConstant(type: TypeDescriptor, settings: Settings, bindings: Bindings, makeType?: string): string {
  const name = bindings.own("value", type as Node);
  if (!isMessage(type)) return `const ${name}=${enumSource(type, settings)};`;
  if (!makeType) return "";
  const piece = bindings.own("schema", pieceNodeOf(type as MessageNode));
  const code = typeCodeSource(type as MessageNode, settings, bindings);
  return `const ${name}=${PURE}${makeType}("${type.fullName}",${piece},${code});`;
}

/** Those of the runtime's functions that these statements call. Rollup warns of the import of any other. */
export function calledIn(statements: readonly string[]): string[] {
  const isCalled = (name: string): boolean => statements.some((text) => text.includes(`${PURE}${name}(`));
  return ["bothCodes", "kernelCode", "compiledService"].filter(isCalled);
}
