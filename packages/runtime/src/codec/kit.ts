/**
 * A kit is the parts from which a type is built. Its settings carry it, so the helpers can make more types of the same
 * sort without importing those parts, and a bundle holds only the kits that its schemas use.
 */

import type { ChooseEngine } from "../engine/shared/engine";
import { type Maker, simpleMaker } from "../engine/shared/maker";
import { nullFormOf, withoutSpareNulls } from "../message/null-value";
import { narrow, picked } from "../message/pick";
import { leastForms, plainForms } from "../message/plain-forms";
import type { RareParts } from "../message/rare-parts";
import { KIT, type Settings } from "../message/settings";
import { standardForms } from "../message/standard-forms";
import { copyBytes } from "../wire/bytes";
import { escapingUtf8 } from "../wire/escaped-utf8";
import { copyWordsToPool } from "../wire/pool";
import { AuditedDecode } from "./audit";
import { ConvertingDecode } from "./converting";
import { ReferenceDecode } from "./reference";

export interface Kit extends RareParts {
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

/** For such options and any schema. It adds what `required`, MessageSet, proto2's strings, `Any` and the JSON values need. */
export const plainKit: Kit = {
  formsOf: plainForms,
  copierOf: () => copyBytes,
  Reference: AuditedDecode,
  maker: simpleMaker,
  escapingUtf8,
  nullFormOf,
  withoutSpareNulls,
};

/** For any options. A bundler would keep a spread, so each kit names all its parts. */
export const standardKit: Kit = {
  formsOf: standardForms,
  copierOf: ({ buffers }) => (buffers === "pooled" ? copyWordsToPool : copyBytes),
  Reference: ConvertingDecode,
  maker: simpleMaker,
  escapingUtf8,
  nullFormOf,
  withoutSpareNulls,
  narrow,
  picked,
};
