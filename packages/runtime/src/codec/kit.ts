/**
 * A kit is the parts from which a type is built. Its settings carry it, so the helpers can make more types of the same
 * sort without importing those parts, and a bundle holds only the kits that its schemas use.
 */

import type { ChooseEngine, GenericPart } from "../engine/shared/engine";
import { type Maker, simpleMaker } from "../engine/shared/maker";
import { nullFormOf, withoutSpareNulls } from "../message/null-value";
import { pickedShape } from "../message/pick";
import { leastForms, plainForms } from "../message/plain-forms";
import { KIT, type Settings } from "../message/settings";
import type { ShapeKit } from "../message/shape";
import { standardForms } from "../message/standard-forms";
import { copyBytes } from "../wire/bytes";
import { escapingUtf8 } from "../wire/escaped-utf8";
import { copyWordsToPool } from "../wire/pool";
import { AuditedDecode } from "./audit";
import { ConvertingDecode } from "./converting";
import { ReferenceDecode } from "./reference";

export interface Kit extends ShapeKit, GenericPart {
  readonly Reference: typeof ReferenceDecode;
  readonly maker: Maker;
  /** For a kit that has the kernel. */
  readonly chooseEngine?: ChooseEngine;
}

export const kitOf = (settings: Settings): Kit => settings[KIT] as Kit;

/** For a generated type whose options convert no value, and which holds nothing that needs the next. */
export const leastKit: Kit = {
  formsOf: leastForms,
  copierOf: () => copyBytes,
  Reference: ReferenceDecode,
  maker: simpleMaker,
};

/** For such options and a proto3 type that holds a `Struct` or another of the JSON values. */
export const valueKit: Kit = {
  formsOf: plainForms,
  copierOf: () => copyBytes,
  Reference: ReferenceDecode,
  maker: simpleMaker,
  nullFormOf,
  withoutSpareNulls,
};

/** For such options and any schema. It adds what `required`, MessageSet, proto2's strings and `Any` need. */
export const plainKit: Kit = {
  formsOf: plainForms,
  copierOf: () => copyBytes,
  Reference: AuditedDecode,
  maker: simpleMaker,
  escapingUtf8,
  nullFormOf,
  withoutSpareNulls,
};

/** All that any options need, but for a maker. */
export const standardParts: Omit<Kit, "maker"> = {
  formsOf: standardForms,
  copierOf: ({ buffers }) => (buffers === "pooled" ? copyWordsToPool : copyBytes),
  Reference: ConvertingDecode,
  escapingUtf8,
  nullFormOf,
  withoutSpareNulls,
  pickedShape,
};

/** A bundler would keep a spread, whether or not the kit is used. */
export const standardKit: Kit = /* @__PURE__ */ Object.assign({ maker: simpleMaker }, standardParts);
