/** The definition of an option may say what it can be set on, and in which editions. */

import {
  EDITION_NAMES,
  type FieldNode,
  findValue,
  type Node,
  type Pool,
  tolerate,
} from "@wiretable/runtime/descriptor";
import { indexEnum, type Message } from "@wiretable/runtime/message";
import type { Source, Target } from "../syntax/source";
import { fieldOf } from "./values";

interface FeatureSupport {
  editionIntroduced?: number;
  editionDeprecated?: number;
  deprecationWarning?: string;
  editionRemoved?: number;
  removalError?: string;
}

/** In the order of `OptionTargetType`, which starts at 1. */
const TARGETS: Target[] = [
  "File",
  "ExtensionRange",
  "Message",
  "Field",
  "Oneof",
  "Enum",
  "EnumValue",
  "Service",
  "Method",
];

export interface Use {
  source: Source;
  target: Target;
  /** Where a fault of edition is reported: at the name of what has the option. */
  ownerAt: number;
  nameAt: number;
  pool?: Pool;
}

function checkEdition({ source, ownerAt }: Use, { name, options }: Node): void {
  const support = options.featureSupport as FeatureSupport | undefined;
  if (!support) return;
  const { editionIntroduced = 0, editionRemoved = Number.POSITIVE_INFINITY, removalError = "" } = support;
  const edition = (number: number) => `edition ${EDITION_NAMES[number] ?? number}`;
  if (source.edition < editionIntroduced) source.tolerate(`"${name}" needs ${edition(editionIntroduced)}`, ownerAt);
  if (source.edition >= editionRemoved) {
    source.tolerate(`"${name}" is gone from ${edition(editionRemoved)} on. ${removalError}`, ownerAt);
  }
}

/** Checks a field that an option sets, and all that its value sets in turn. */
export function checkUse(use: Use, field: FieldNode, value?: unknown): void {
  const targets = field.options.targets as number[] | undefined;
  if (targets && !targets.includes(TARGETS.indexOf(use.target) + 1)) {
    use.source.tolerate(
      `"${field.name}" can be set only on: ${targets.map((type) => TARGETS[type - 1]).join(", ")}`,
      use.nameAt,
    );
  }
  checkEdition(use, field);
  if (value === undefined || field.map) return;
  for (const element of Array.isArray(value) ? value : [value]) {
    const enumValue = field.enum && findValue(field.enum, indexEnum(field.enum).names.get(element) ?? "");
    if (enumValue) checkEdition(use, enumValue);
    if (!field.message) continue;
    for (const [key, inner] of Object.entries(element as Message)) {
      const innerField = fieldOf(field.message, key, use.pool);
      if (innerField) checkUse(use, innerField, inner);
    }
  }
}

/** Checks the `feature_support` in the definition of an option, or of one of its enum values. */
export function checkSupport(node: Node): void {
  const support = node.options.featureSupport as FeatureSupport;
  const { editionIntroduced = 0, editionDeprecated, editionRemoved, deprecationWarning, removalError } = support;
  const isOrdered =
    editionIntroduced <= (editionDeprecated ?? editionRemoved ?? editionIntroduced) &&
    (editionDeprecated ?? -1) < (editionRemoved ?? Number.POSITIVE_INFINITY);
  const isExplained =
    (editionDeprecated === undefined) === (deprecationWarning === undefined) &&
    ((editionRemoved === undefined) === (removalError === undefined) || editionRemoved === editionIntroduced);
  if (!isOrdered) tolerate(node, "feature_support must be in the order introduced, deprecated, removed");
  if (!isExplained) {
    tolerate(node, "edition_deprecated goes with deprecation_warning, and edition_removed with removal_error");
  }
}
