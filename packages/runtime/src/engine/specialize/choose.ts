/** Picks the fastest engine that the settings and the host allow, in a bundle that has the kernel. */

import { tablesFrom } from "../../table/reach";
import type { Table } from "../../table/table";
import { referenceOnly } from "../js/only";
import type { Engine, Specializer } from "../shared/engine";
import { warmingEngine } from "../shared/warming";
import { genericEngine } from "../wasm/calls";
import { startKernel } from "../wasm/memory";

/** Generating a type's code takes as long as a few hundred kilobytes take without it. */
const WARMING_BYTES = 131_072;

/**
 * The kernel needs a table for every type that a message could hold, and the reference only for those that occur. For a
 * type that reaches more tables than this, the reference reads inputs of up to these bytes while it warms up.
 */
const enum Sparse {
  Tables = 16,
  Bytes = 4096,
}

function coldEngine(table: Table, generic: Engine): Engine {
  if (tablesFrom(table, Sparse.Tables).length <= Sparse.Tables) return generic;
  return { ...generic, decode: (bytes) => (bytes.length > Sparse.Bytes ? generic.decode(bytes) : undefined) };
}

/** Returns why the kernel is not to be used, if there is a reason. Throws if the settings insist on it. */
export function objectionToKernel({ settings: { engine } }: Table): string | undefined {
  const reason = engine === "js" ? 'the option engine is "js"' : startKernel();
  if (reason && engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
  return reason;
}

/** The engine that needs no code for the type. */
export function chooseGeneric(table: Table): Engine {
  const reason = objectionToKernel(table);
  return reason ? referenceOnly(reason) : genericEngine(table);
}

export function chooseWith(specializer: Specializer, table: Table, replace: (engine: Engine) => void): Engine {
  const { engine, specialize } = table.settings;
  const generic = chooseGeneric(table);
  if (!specialize) return generic;
  const { reason } = generic.info;
  const specialized = (): Engine => specializer(table, reason) ?? generic;
  return reason || engine === "wasm"
    ? specialized()
    : warmingEngine(coldEngine(table, generic), WARMING_BYTES, () => replace(specialized()));
}
