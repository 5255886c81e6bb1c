/** Types of a loaded schema as the types of defined fields. Their files are linked again, beside the defined ones. */

import { stateOf } from "@wiretable/runtime";
import type { FieldNode, FileNode, Pool } from "@wiretable/runtime/descriptor";
import { type Settings, typingDifference } from "@wiretable/runtime/message";
import { fail } from "./definition";
import type { Loaded } from "./reference";

/** The outermost message's options apply to all its parts, so a loaded type with others would have a wrong static type. */
export function checkSameShape(place: string, { type, fullName }: Loaded, settings: Settings): void {
  if (!type) return;
  const own = stateOf(type).settings;
  const name = typingDifference(own, settings);
  if (!name) return;
  const [inner, outer] = [own[name], settings[name]].map((value) => JSON.stringify(value));
  fail(place, `${fullName} has ${name}: ${inner}, but the outermost message has ${outer}; they must be the same`);
}

/** Adds every file of the type's schema, so that its extensions and the contents of an `Any` are still known. */
export function addFiles(place: string, { node }: Loaded, files: Map<string, FileNode>): void {
  if (files.get(node.file.name) === node.file) return;
  for (const [name, file] of node.file.schema.files) {
    if (!files.has(name)) files.set(name, file);
    else if (files.get(name) !== file && !name.startsWith("google/protobuf/")) {
      fail(place, `two loaded schemas have a file ${name}; take the types from one schema`);
    }
  }
}

/**
 * Gives the new nodes what the protos do not hold: the custom options of a descriptor set, which are read when asked
 * for, the keys of a defined type that came back from `withOptions`, and the way to the built-in files.
 */
export function carryOver(files: ReadonlyMap<string, FileNode>, pool: Pool): void {
  for (const [name, { nodes, schema }] of files) {
    pool.findBuiltIn ??= schema.findBuiltIn;
    for (const [index, node] of (pool.files.get(name) as FileNode).nodes.entries()) {
      if (node.proto.options) Object.defineProperty(node, "options", { get: () => nodes[index].options });
      if (node.role === "Field") node.property = (nodes[index] as FieldNode).property;
    }
  }
}
