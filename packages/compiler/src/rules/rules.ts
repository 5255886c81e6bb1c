/** protoc's rules beyond those of the linker. A schema that breaks them would work here, but not elsewhere. */

import { Edition, type FileNode, refuse } from "@wiretable/runtime";
import { checkSupport } from "../options/usage";
import { checkEnum } from "./enums";
import { checkField } from "./fields";
import { checkFile } from "./files";
import { checkMessage } from "./messages";
import { checkLimits, checkStyle } from "./style";
import { checkVisibility } from "./visibility";

/** For text and for descriptor sets. */
export function checkRules(file: FileNode): void {
  checkFile(file);
  for (const node of file.nodes) {
    if (node.role === "Field") checkField(node);
    else if (node.role === "Enum") checkEnum(node);
    else if (node.role === "Message") checkMessage(node);
    if (node.options.featureSupport) checkSupport(node);
    if (!node.options.features) continue;
    if (file.editionNumber < Edition.Year2023) refuse(node, "features need an edition");
    if (Object.values(node.features).includes(0)) refuse(node, "a feature has no known value");
  }
}

/** For text alone: protoc leaves the features that waive these out of a descriptor set. */
export function checkSourceRules(file: FileNode): void {
  for (const node of file.nodes) {
    checkVisibility(node);
    checkLimits(node);
    if (file.editionNumber >= Edition.Year2024) checkStyle(node);
  }
}
