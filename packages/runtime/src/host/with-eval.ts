/** Node, Deno and Bun generate code for each type by default. They have the kernel at hand for generated modules too. */

import type { ChooseEngine, WarmUp } from "../engine/shared/engine";
import { warmingEngine } from "../engine/shared/warming";
import { chooseWith, objectionToKernel } from "../engine/specialize/choose";
import { evaluatingSpecializer } from "../engine/specialize/evaluate";

export const chooseHostEngine: ChooseEngine = (table, replace) => chooseWith(evaluatingSpecializer, table, replace);

/** Compact code is nearly as fast as what would be generated, so a type keeps it for more bytes than it would the generic engine. */
const WARMING_BYTES = 1 << 21;

export const warmUp: WarmUp = (compact, lower, replace) =>
  warmingEngine(compact, WARMING_BYTES, () => {
    const table = lower();
    replace((table.settings.specialize && evaluatingSpecializer(table, objectionToKernel(table))) || compact);
  });
