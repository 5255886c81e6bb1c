/** What a generated module starts with. */

import { chooseHostEngine } from "#host/specializer";
import { type Kit, standardParts } from "../codec/kit";
import type { ChooseEngine, Specializer } from "../engine/shared/engine";
import { generatedFor } from "../engine/shared/generated";
import { quickMaker } from "../engine/shared/objects";
import { specializedKernelEngine } from "../engine/specialize/builders";
import { chooseWith } from "../engine/specialize/choose";
import { SchemaError } from "../errors";
import type { MessageOptions } from "../message/options";
import { haveSameShape, type Settings, settingsFrom } from "../message/settings";
import { GENERATION, refuseModule } from "./generation";

/** A module's export `$options`. It is a function so that modules which import each other can call it as they load. */
type ReadOptions = () => MessageOptions;

/**
 * Returns the settings of a module's types. `imports` has the `$options` of each module that it imports.
 * Throws a `SchemaError` if the module does not fit this release, or those.
 */
export function moduleSettings(
  generation: number,
  kit: Kit,
  options: ReadOptions,
  ...imports: (ReadOptions | undefined)[]
): Settings {
  if (generation !== GENERATION) refuseModule();
  const settings = settingsFrom(kit, options());
  for (const other of imports) {
    // A module of the first release has no `$options`, and a bundler may have dropped the calls that would refuse it.
    if (!other) refuseModule();
    const theirs = settingsFrom(kit, other());
    if (!haveSameShape(settings, theirs) || (settings.engine === "wasm") !== (theirs.engine === "wasm")) {
      const [own, imported] = [options(), other()].map((given) => JSON.stringify(given));
      throw new SchemaError(
        `a module with the options ${own} imports one with ${imported}; generate them again together`,
      );
    }
  }
  return settings;
}

const ownBuilders: Specializer = (table, withoutKernel) =>
  withoutKernel || !generatedFor(table.shape.descriptor, table.settings) ? undefined : specializedKernelEngine(table);

/** A type keeps its module's builders wherever they fit. Otherwise it takes what the host has. */
const chooseEngine: ChooseEngine = (table, replace) =>
  chooseHostEngine && (table.settings.engine === "js" || !generatedFor(table.shape.descriptor, table.settings))
    ? chooseHostEngine(table, replace)
    : chooseWith(ownBuilders, table, replace);

/** For a module with `engine: "wasm"`. */
export const kernelKit: Kit = /* @__PURE__ */ Object.assign({}, standardParts, { maker: quickMaker, chooseEngine });
