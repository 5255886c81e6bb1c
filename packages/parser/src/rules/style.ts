/** The naming style of edition 2024, and the further names and sizes that edition 2026 forbids. */

import {
  Edition,
  type FieldNode,
  type Node,
  type OneofNode,
  qualify,
  type Role,
  tolerate,
} from "@wiretable/runtime/descriptor";

const enum Style {
  Year2024 = 1,
  Legacy,
  Year2026,
}

const enum Limits {
  Legacy = 1,
  Year2026,
}

interface Case {
  style: string;
  violation: RegExp;
}

// In both snake cases, an underscore must be followed by a letter.
const UPPER_SNAKE: Case = { style: "UPPER_SNAKE_CASE", violation: /^[^A-Z]|[a-z]|_(?![A-Z])/ };
const LOWER_SNAKE: Case = { style: "lower_snake_case", violation: /^[^a-z]|[A-Z]|_(?![a-z])/ };
const TITLE: Case = { style: "TitleCase", violation: /^[^A-Z]|_/ };

const CASES: Record<Role, Case> = {
  File: LOWER_SNAKE,
  Message: TITLE,
  Field: LOWER_SNAKE,
  Oneof: LOWER_SNAKE,
  Enum: TITLE,
  EnumValue: UPPER_SNAKE,
  Service: TITLE,
  Method: TITLE,
};

/** Generated code has accessors such as `has_x` for a member `x`. */
function checkAccessorName(member: FieldNode | OneofNode): void {
  const { name, file } = member;
  const owner = (member.role === "Field" && member.extendee) || member.parent;
  const stems = [/^(?:has|get|set|clear)_(.+)/.exec(name)?.[1], /^(.+)_value$/.exec(name)?.[1]];
  const isMember = (stem?: string): boolean => {
    const node = stem ? file.schema.symbols.get(qualify(owner.fullName, stem)) : undefined;
    return node?.role === "Oneof" || (node?.role === "Field" && !node.extendee);
  };
  if (name === "descriptor" || stems.some(isMember)) {
    tolerate(member, `"${name}" would clash with generated code; features.enforce_naming_style = STYLE2024 allows it`);
  }
}

function styleOf({ features, file }: Node): Style {
  return features.enforceNamingStyle ?? (file.editionNumber < Edition.Year2026 ? Style.Year2024 : Style.Year2026);
}

export function checkStyle(node: Node): void {
  const { role } = node;
  const name = role === "File" ? node.package : node.name;
  if ((role === "Field" || role === "Oneof") && styleOf(node) === Style.Year2026) checkAccessorName(node);
  if (!name || styleOf(node) === Style.Legacy) return;
  const { style, violation } = CASES[role];
  if (violation.test(name)) {
    tolerate(node, `"${name}" is not in ${style}; features.enforce_naming_style = STYLE_LEGACY allows it`);
  }
}

function limit(node: Node, members: unknown[], what: string, most: number): void {
  if (members.length > most) tolerate(node, `"${node.name}" has more than ${most} ${what}`);
}

export function checkLimits(node: Node): void {
  const limits =
    node.features.enforceProtoLimits ?? (node.file.editionNumber < Edition.Year2026 ? Limits.Legacy : Limits.Year2026);
  if (node.role === "Message") limit(node, node.fields, "fields", limits === Limits.Legacy ? 65535 : 1500);
  if (limits === Limits.Legacy) return;
  if (node.role === "Message") limit(node, node.oneofs, "oneofs", 1000);
  else if (node.role === "Oneof") limit(node, node.fields, "fields", 1200);
  else if (node.role === "Enum") limit(node, node.values, "values", 1700);
}
