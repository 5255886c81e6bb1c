/** From edition 2024 on, a type may be `local`: of no use outside its file. */

import { Edition, type EnumNode, Limit, type MessageNode, type Node, tolerate } from "@wiretable/runtime/descriptor";
import { Visibility } from "../syntax/types";

const enum DefaultVisibility {
  ExportAll = 1,
  ExportTopLevel,
  LocalAll,
  Strict,
}

function defaultOf({ features, file: { editionNumber } }: Node): DefaultVisibility {
  if (features.defaultSymbolVisibility) return features.defaultSymbolVisibility;
  if (editionNumber < Edition.Year2024) return DefaultVisibility.ExportAll;
  return editionNumber < Edition.Year2026 ? DefaultVisibility.ExportTopLevel : DefaultVisibility.Strict;
}

function isExported(type: MessageNode | EnumNode): boolean {
  if (type.proto.visibility) return type.proto.visibility === Visibility.Export;
  const byDefault = defaultOf(type);
  if (byDefault === DefaultVisibility.ExportTopLevel) return type.parent === type.file;
  return byDefault === DefaultVisibility.ExportAll;
}

/** A local top-level message that can have no fields, and is there only to give enums a scope. */
function isNamespace(node: Node): boolean {
  if (node.role !== "Message" || node.parent !== node.file || isExported(node)) return false;
  return !!node.proto.reservedRange?.some(({ start, end }) => start === 1 && end === Limit.FieldNumber + 1);
}

function checkUse(user: Node, type: MessageNode | EnumNode | undefined, part: string): void {
  if (type && type.file !== user.file && !isExported(type)) {
    tolerate(user, `"${type.fullName}" is local to ${type.file.name}; mark it "export" there`, part);
  }
}

export function checkVisibility(node: Node): void {
  if (node.role === "Field") {
    checkUse(node, node.extendee, "extendee");
    checkUse(node, node.message ?? node.enum, "typeName");
  } else if (node.role === "Method") {
    checkUse(node, node.input as MessageNode, "inputType");
    checkUse(node, node.output as MessageNode, "outputType");
  } else if (node.role === "Message" || node.role === "Enum") {
    const isNestedExport = node.proto.visibility === Visibility.Export && node.parent !== node.file;
    if (
      isNestedExport &&
      defaultOf(node) === DefaultVisibility.Strict &&
      !(node.role === "Enum" && isNamespace(node.parent))
    ) {
      tolerate(node, "under STRICT visibility only a top-level type can be exported");
    }
  }
}
