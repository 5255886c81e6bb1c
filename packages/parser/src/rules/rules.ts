/** protoc's rules beyond those of the linker. A schema that breaks them would work here, but not elsewhere. */

import { Edition, type FileNode, type Node, tolerate } from "@wiretable/runtime/descriptor";
import { checkSupport } from "../options/usage";
import { checkDeclarations } from "./declarations";
import { checkEnum, checkJsonStrings } from "./enums";
import { checkExtension, checkField, checkFieldOptions } from "./fields";
import { checkFile } from "./files";
import { checkMessage } from "./messages";
import { checkLimits, checkStyle } from "./style";

/** The number of `FIELD_PRESENCE_UNKNOWN`, and of its counterpart in every other feature. */
const UNKNOWN_VALUE = 0;

function checkFeatures(node: Node): void {
  if (Object.values(node.features).includes(UNKNOWN_VALUE)) tolerate(node, "a feature has no known value");
}

/** With `checkLimits`, all that a file from `define` can break: it is proto3, with no options and no extensions. */
export function checkNode(node: Node): void {
  if (node.role === "Field") checkField(node);
  else if (node.role === "Enum") checkEnum(node);
  else if (node.role === "Message") checkMessage(node);
}

/** The rules for options and extensions, which a bundle that only defines types leaves out. */
function checkDeclaredInText(node: Node): void {
  if (node.role === "Field") {
    if (node.extendee) checkExtension(node, node.extendee);
    if (node.proto.options) checkFieldOptions(node);
  } else if (node.role === "Enum") checkJsonStrings(node);
  else if (node.role === "Message" && node.proto.extensionRange) checkDeclarations(node);
  if (node.options.featureSupport) checkSupport(node);
  if (node.options.features) checkFeatures(node);
}

/** Checks a file from text. Visibility is checked apart. A defined field may have any type that the program holds. */
export function checkRules(file: FileNode): void {
  checkFile(file);
  file.nodes.forEach((node) => {
    checkNode(node);
    checkDeclaredInText(node);
  });
  file.nodes.forEach((node) => {
    checkLimits(node);
    if (file.editionNumber >= Edition.Year2024) checkStyle(node);
  });
}
