/** Definitions have only full names. The linker wants files: each with one package, and with no cycle of imports. */

import { type FileProto, type MessageProto, scopeOf } from "@wiretable/runtime/descriptor";
import { append } from "../syntax/source";
import { type Definition, fail } from "./definition";
import { protoOf, shortName, type TargetOf } from "./protos";

/** A type at the top of a file. It stands for the types inside it too. */
interface TopLevel {
  readonly fullName: string;
  readonly definitions: Definition[];
  /** The other defined types that its fields have, each with the place of one such field. */
  readonly uses: Map<TopLevel, string>;
  /** The loaded files that its fields need. */
  readonly imports: Set<string>;
  /** The greatest number of package boundaries that a chain of fields crosses to reach this type. */
  layer: number;
}

function groupByTopLevel(definitions: ReadonlyMap<string, Definition>, targetOf: TargetOf): TopLevel[] {
  const tops = new Map<string, TopLevel>();

  // A part of a name is a package unless a message of that name is known.
  function topOf({ fullName }: Definition): TopLevel {
    for (let scope = scopeOf(fullName); scope; scope = scopeOf(scope)) {
      if (definitions.get(scope)?.role === "Message") fullName = scope;
    }
    const top = tops.get(fullName) ?? { fullName, definitions: [], uses: new Map(), imports: new Set(), layer: -1 };
    tops.set(fullName, top);
    return top;
  }

  for (const definition of definitions.values()) {
    const top = topOf(definition);
    top.definitions.push(definition);
    for (const member of definition.role === "Message" ? definition.members : []) {
      const target = targetOf(member);
      if (typeof target === "string") continue;
      if ("node" in target) top.imports.add(target.node.file.name);
      else top.uses.set(topOf(target), `${definition.fullName}.${member.key}`);
    }
  }
  return [...tops.values()];
}

/** Sets layers so that each field's type is in the same package and layer, or deeper. Imports then have no cycle. */
function assignLayers(tops: TopLevel[]): void {
  const path = new Set<TopLevel>();

  function visit(top: TopLevel, layer: number, place: string): void {
    if (top.layer >= layer) return;
    if (path.has(top)) fail(place, `messages that contain each other must be in one package, that of ${top.fullName}`);
    top.layer = layer;
    path.add(top);
    for (const [used, by] of top.uses) {
      visit(used, layer + Number(scopeOf(used.fullName) !== scopeOf(top.fullName)), by);
    }
    path.delete(top);
  }

  for (const top of tops) visit(top, 0, top.fullName);
}

function declareIn(file: FileProto, top: TopLevel, targetOf: TargetOf): void {
  const messages = new Map<string, MessageProto>();

  function place(role: Definition["role"], fullName: string, proto: MessageProto): MessageProto {
    if (fullName === top.fullName) {
      if (role === "Message") proto.indexInFile = -1;
      append(file, role === "Enum" ? "enumType" : "messageType", proto);
    } else {
      const scope = scopeOf(fullName);
      // Between `Order` and `Order.Payment.Kind` there must be a message, though no field may have its type.
      const parent = messages.get(scope) ?? place("Message", scope, { name: shortName(scope) });
      append(parent, role === "Enum" ? "enumType" : "nestedType", proto);
    }
    if (role === "Message") messages.set(fullName, proto);
    return proto;
  }

  const depthOf = ({ fullName }: Definition): number => fullName.split(".").length;
  for (const definition of top.definitions.sort((a, b) => depthOf(a) - depthOf(b))) {
    place(definition.role, definition.fullName, protoOf(definition, targetOf));
  }
}

/** Usually one file for each package. It is named after its first type. */
export function filesOf(definitions: ReadonlyMap<string, Definition>, targetOf: TargetOf): FileProto[] {
  const tops = groupByTopLevel(definitions, targetOf);
  assignLayers(tops);
  const files = new Map<string, FileProto>();

  function fileOf({ fullName, layer }: TopLevel): FileProto {
    const key = `${scopeOf(fullName)} ${layer}`;
    const file = files.get(key) ?? { name: `define/${fullName}.proto`, package: scopeOf(fullName), syntax: "proto3" };
    files.set(key, file);
    return file;
  }

  for (const top of tops) {
    const file = fileOf(top);
    declareIn(file, top, targetOf);
    for (const name of [...[...top.uses.keys()].map((used) => fileOf(used).name), ...top.imports]) {
      if (name !== file.name && !file.dependency?.includes(name)) append(file, "dependency", name);
    }
  }
  return [...files.values()];
}
