/** From definitions to descriptors, through the linker and the rules that a `.proto` file goes through. */

import {
  type FileNode,
  link,
  type MessageNode,
  type NamedProto,
  type Pool,
  Refusal,
} from "@wiretable/runtime/descriptor";
import type { Settings } from "@wiretable/runtime/message";
import { checkNode } from "../rules/rules";
import { checkLimits } from "../rules/style";
import { type Definition, fail, type Member, type MessageDefinition } from "./definition";
import { filesOf } from "./files";
import { addFiles, carryOver, checkSameShape } from "./loaded";
import type { TargetOf } from "./protos";
import { resolve, type Target } from "./reference";

function explain({ node, problem, proto, code }: Refusal): never {
  // An empty oneof is refused on its message, with the oneof as the proto at fault.
  if (proto !== node.proto) return fail(`${node.fullName}.${(proto as NamedProto).name}`, problem);
  if (node.role !== "EnumValue") return fail(node.fullName, problem);
  const hint = code === "duplicate-name" ? "; the values of an enum share the scope around it" : "";
  return fail(`${node.parent.fullName}.${node.name}`, problem + hint);
}

function linkAll(definitions: Map<string, Definition>, targetOf: TargetOf, loaded = new Map<string, FileNode>()): Pool {
  const defined = filesOf(definitions, targetOf);
  const protos = new Map([...loaded].map(([name, { proto }]) => [name, proto]));
  for (const proto of defined) {
    if (protos.has(proto.name)) fail(proto.name, "a loaded type has a file of this name too");
    protos.set(proto.name, proto);
  }
  try {
    // A loaded schema may be lenient. A defined type may not.
    const tolerated: Refusal[] = [];
    const pool = link(protos.keys(), (name) => protos.get(name), loaded.size ? { tolerated } : undefined);
    for (const node of defined.flatMap(({ name }) => (pool.files.get(name) as FileNode).nodes)) {
      checkNode(node);
      checkLimits(node);
    }
    const fault = tolerated.find(({ node }) => !loaded.has(node.file.name));
    if (fault) throw fault;
    carryOver(loaded, pool);
    return pool;
  } catch (error) {
    if (error instanceof Refusal) explain(error);
    throw error;
  }
}

/**
 * Checks one definition, with itself in place of every type that its fields name. Those types may not be declared yet,
 * and linking them again for each definition would make start-up quadratic in the number of definitions.
 */
export function checkAlone(definition: Definition): void {
  const { fullName } = definition;
  linkAll(new Map([[fullName, definition]]), ({ key, field: { form, type } }) => {
    const target = typeof type === "function" ? definition : resolve(`${fullName}.${key}`, form, type);
    return typeof target === "string" ? target : definition;
  });
}

/** To define a message again from the same fields, as for other options, does not make a second message. */
function isSame(a: Definition, b: Definition): boolean {
  const partsOf = (definition: Definition): unknown[] =>
    definition.role === "Enum"
      ? definition.values.flatMap(({ name, number }) => [name, number])
      : [...definition.oneofs, ...definition.members.flatMap(Object.values)];
  const [left, right] = [partsOf(a), partsOf(b)];
  return a.role === b.role && left.length === right.length && left.every((part, index) => part === right[index]);
}

/** Links a message with all that it reaches, as a schema of its own. */
export function linkMessage(root: MessageDefinition, settings: Settings): MessageNode {
  const definitions = new Map<string, Definition>([[root.fullName, root]]);
  const loaded = new Map<string, FileNode>();
  const targets = new Map<Member, Target>();

  function reach(place: string, target: Target): void {
    if (typeof target === "string") return;
    const { fullName } = target;
    const known = definitions.get(fullName);
    if ("node" in target) addFiles(place, target, loaded);
    else if (!known) definitions.set(fullName, target);
    else if (known !== target && !isSame(known, target)) fail(place, `two different types are named ${fullName}`);
  }

  // The iterator also gives the definitions that are added on the way.
  for (const definition of definitions.values()) {
    if (definition.role === "Enum") continue;
    for (const member of definition.members) {
      const place = `${definition.fullName}.${member.key}`;
      const target = resolve(place, member.field.form, member.field.type);
      if (typeof target === "object" && "node" in target) checkSameShape(place, target, settings);
      targets.set(member, target);
      reach(place, target);
    }
    const place = `anyTypes of ${definition.fullName}`;
    for (const type of definition.anyTypes) reach(place, resolve(place, "message", type));
  }

  const pool = linkAll(definitions, (member) => targets.get(member) as Target, loaded);
  for (const definition of definitions.values()) {
    if (definition.role === "Enum") continue;
    const { fields } = pool.findMessage(definition.fullName) as MessageNode;
    for (const [index, { key }] of definition.members.entries()) fields[index].property = key;
  }
  return pool.findMessage(root.fullName) as MessageNode;
}
