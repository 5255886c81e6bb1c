/** protoc's rules beyond those of the linker. A schema that breaks them would work here, but not elsewhere. */

import { Edition, type FileNode, type Node, tolerate } from "@wiretable/runtime/descriptor";
import { checkSupport } from "../options/usage";
import { checkDeclarations } from "./declarations";
import { checkEnum } from "./enums";
import { checkField } from "./fields";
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

/** Checks a file from text. Visibility is checked apart. A defined field may have any type that the program holds. */
export function checkRules(file: FileNode): void {
  checkFile(file);
  for (const node of file.nodes) {
    checkNode(node);
    if (node.role === "Message") checkDeclarations(node);
    if (node.options.featureSupport) checkSupport(node);
    if (node.options.features) checkFeatures(node);
  }
  for (const node of file.nodes) {
    checkLimits(node);
    if (file.editionNumber >= Edition.Year2024) checkStyle(node);
  }
}
