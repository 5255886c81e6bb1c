/** The built-in files in full: the runtime's outlines, with all that they leave out. */

import {
  DESCRIPTOR_PROTO,
  expandOutline,
  type FileProto,
  itemsIn,
  KINDS,
  link,
  type MessageNode,
  OUTLINES,
  type Pool,
} from "@wiretable/runtime";
import { COMPLETIONS, PLAIN_OPTIONS } from "./well-known-data";

export function isBuiltIn(name: string): boolean {
  return !!itemsIn(COMPLETIONS, name);
}

/** A completion is an outline in which a number stands for that many next items of the brief outline. */
export function builtInFile(name: string): FileProto | undefined {
  const brief = itemsIn(OUTLINES, name) ?? [];
  const items = itemsIn(COMPLETIONS, name)?.flatMap((item) => (+item ? brief.splice(0, +item) : item));
  return items && expandOutline(name, items);
}

/** The kind of a standard option that is one string or bool, and that proto2 and proto3 allow without condition. */
export function plainOptionKind(target: string, name: string): string | undefined {
  const items = PLAIN_OPTIONS[target];
  const at = items.indexOf(`;${name}:`);
  return at < 0 ? undefined : KINDS[Number(items[at + name.length + 2])];
}

let standard: Pool | undefined;

/** A message of descriptor.proto, linked apart from any schema: it has the standard options and no others. */
export function standardType(name: string): MessageNode {
  standard ??= link([DESCRIPTOR_PROTO], builtInFile);
  return standard.findMessage(`google.protobuf.${name}`) as MessageNode;
}
