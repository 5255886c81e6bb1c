/** Picks the fastest engine that the settings and the host allow. */

import type { Engine } from "../engine/shared/engine";
import { Miss } from "../engine/shared/engine";
import { canSpecialize, specializedEngine } from "../engine/specialize/engine";
import { genericEngine } from "../engine/wasm/engine";
import { startKernel } from "../engine/wasm/memory";
import type { Table } from "../table/table";

/** The generic js tier has nothing faster than the reference. */
function referenceOnly(reason: string): Engine {
  return { info: { name: "js", specialized: false, reason }, decode: () => Miss.Declined, encode: () => undefined };
}

/** Throws if the settings ask for WebAssembly and the host refuses it. */
export function chooseEngine(table: Table): Engine {
  const { engine, specialize } = table.settings;
  const reason = engine === "js" ? 'the option engine is "js"' : startKernel();
  if (reason && engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
  if (reason) return referenceOnly(reason);
  return specialize && canSpecialize(table) ? specializedEngine(table) : genericEngine(table);
}
