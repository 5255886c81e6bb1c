/** Picks the fastest engine that the settings and the host allow. */

import { specializer as hostSpecializer } from "#host/specializer";
import type { Engine, Specializer } from "../engine/shared/engine";
import { Miss } from "../engine/shared/engine";
import { genericEngine } from "../engine/wasm/engine";
import { startKernel } from "../engine/wasm/memory";
import type { Table } from "../table/table";

/** Set by `enableSpecializer`, for a host that has no specializer of its own. */
let requested: Specializer | undefined;

export function useSpecializer(specializer: Specializer): void {
  requested = specializer;
}

/** The generic js tier has nothing faster than the reference. */
function referenceOnly(reason: string): Engine {
  return { info: { name: "js", specialized: false, reason }, decode: () => Miss.Declined, encode: () => undefined };
}

/** Throws if the settings ask for WebAssembly and the host refuses it. */
export function chooseEngine(table: Table): Engine {
  const { engine, specialize } = table.settings;
  const reason = engine === "js" ? 'the option engine is "js"' : startKernel();
  if (reason && engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
  const compiled = table.compiled?.specializer as Specializer | undefined;
  const specialized = specialize && (compiled?.(table, reason) ?? (hostSpecializer ?? requested)?.(table, reason));
  return specialized || (reason ? referenceOnly(reason) : genericEngine(table));
}
