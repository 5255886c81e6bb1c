/**
 * A kit is the parts from which a type is built. Its settings carry it, so the helpers can make more types of the same
 * sort without importing those parts, and a bundle holds only the kits that its schemas use.
 */

import type { ChooseEngine } from "../engine/shared/engine";
import { type Maker, simpleMaker } from "../engine/shared/maker";
import { plainForms } from "../message/plain-forms";
import { type FormKit, KIT, type Settings } from "../message/settings";
import { standardForms } from "../message/standard-forms";
import { copyBytes } from "../wire/bytes";
import { copyWordsToPool } from "../wire/pool";
import { ConvertingDecode } from "./converting";
import { ReferenceDecode } from "./reference";

export interface Kit extends FormKit {
  readonly Reference: typeof ReferenceDecode;
  readonly maker: Maker;
  /** For a kit that has the kernel. */
  readonly chooseEngine?: ChooseEngine;
}

export const kitOf = (settings: Settings): Kit => settings[KIT] as Kit;

/** For a generated module whose options convert no value. */
export const plainKit: Kit = {
  formsOf: plainForms,
  copierOf: () => copyBytes,
  Reference: ReferenceDecode,
  maker: simpleMaker,
};

/** For any options. */
export const standardKit: Kit = {
  formsOf: standardForms,
  copierOf: ({ buffers }) => (buffers === "pooled" ? copyWordsToPool : copyBytes),
  Reference: ConvertingDecode,
  maker: simpleMaker,
};
