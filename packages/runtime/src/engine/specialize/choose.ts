/** Picks the fastest engine that the settings and the host allow, in a bundle that has the kernel. */

import type { Table } from "../../table/table";
import { referenceOnly } from "../js/only";
import type { Engine, Specializer } from "../shared/engine";
import { warmingEngine } from "../shared/warming";
import { genericEngine } from "../wasm/calls";
import { startKernel } from "../wasm/memory";

/**
 * Generating a type's code takes as long as a few hundred kilobytes take without it. So the generic engine does the first
 * 16 calls, or fewer large ones, and a program that handles a few messages generates nothing.
 */
const WARMING_BYTES = 131_072;

/** Returns why the kernel is not to be used, if there is a reason. Throws if the settings insist on it. */
export function objectionToKernel({ settings: { engine } }: Table): string | undefined {
  const reason = engine === "js" ? 'the option engine is "js"' : startKernel();
  if (reason && engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
  return reason;
}

export function chooseWith(
  specializer: Specializer | undefined,
  table: Table,
  replace: (engine: Engine) => void,
): Engine {
  const { engine, specialize } = table.settings;
  const reason = objectionToKernel(table);
  const generic = reason ? referenceOnly(reason) : genericEngine(table);
  if (!specializer || !specialize) return generic;
  const specialized = (): Engine => specializer(table, reason) ?? generic;
  return reason || engine === "wasm"
    ? specialized()
    : warmingEngine(generic, WARMING_BYTES, () => replace(specialized()));
}
