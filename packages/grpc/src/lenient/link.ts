/**
 * In proto-loader every enum is open, may start at any number, and keeps the names of its values to itself, and any
 * field may have a default. The linker refuses all that, so it is shown neither values nor defaults, and they are put
 * in afterwards. The forms make this safe for the engines, since they give every field presence.
 */

import {
  createNode,
  defaultOf,
  type EnumNode,
  type EnumProto,
  EnumType,
  type EnumValueNode,
  type FieldNode,
  type FieldProto,
  type FileProto,
  type FindFile,
  inherit,
  link,
  type MessageNode,
  type Pool,
  qualify,
  refuse,
} from "@wiretable/runtime";
import { declarationsOf } from "./declarations";

/** The parts of each proto that the linker is not shown. */
type Withheld = Map<object, Partial<EnumProto & FieldProto>>;

function withhold(file: FileProto, withheld: Withheld): void {
  for (const { role, proto } of declarationsOf(file)) {
    if (role === "Enum" && proto.value) {
      withheld.set(proto, { value: proto.value, options: proto.options });
      // No name in a file starts with a digit.
      proto.value = [{ name: `0${proto.name}`, number: 0 }];
      proto.options = { features: { enumType: EnumType.Open } };
    } else if (role === "Field" && proto.defaultValue !== undefined) {
      withheld.set(proto, { defaultValue: proto.defaultValue });
      proto.defaultValue = undefined;
    }
  }
}

function declareValues(type: EnumNode): void {
  const { symbols } = type.file.schema;
  const names = new Set<string>();
  type.values = (type.proto.value ?? []).map((proto) => {
    const value = createNode<EnumValueNode>("EnumValue", proto, qualify(type.parent.fullName, proto.name), type);
    value.number = proto.number;
    inherit(value, type.features);
    if (names.has(value.name)) refuse(value, `"${value.name}" is already a value of ${type.name}`);
    names.add(value.name);
    if (!symbols.has(value.fullName)) symbols.set(value.fullName, value);
    return value;
  });
}

function settleDefault(field: FieldNode): void {
  const text = field.proto.defaultValue;
  // The kernel reads the missing value of a map's entry as zero, whatever its enum starts at.
  if (field.repeated || field.message || (field.parent as MessageNode).mapEntry) return;
  field.defaultValue =
    field.enum?.values.find(({ name }) => name === text)?.number ??
    defaultOf(field, text) ??
    refuse(field, `invalid default ${text}`, "defaultValue");
}

export function linkLeniently(entries: Iterable<string>, find: FindFile): Pool {
  const withheld: Withheld = new Map();
  const pool = link(entries, (name) => {
    const file = find(name);
    if (file) withhold(file, withheld);
    return file;
  });
  for (const [proto, parts] of withheld) Object.assign(proto, parts);
  const nodes = [...pool.files.values()].flatMap((file) => file.nodes);
  for (const node of nodes) if (node.role === "Enum") declareValues(node);
  for (const node of nodes) if (node.role === "Field" && (node.enum || withheld.has(node.proto))) settleDefault(node);
  return pool;
}
