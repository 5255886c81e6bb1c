/** The engines that run code made for each type. */

import type { Table } from "../../table/table";
import type { Engine } from "../shared/engine";
import { specializedKernelEngine } from "./builders";
import { onePassEngine } from "./inline";
import { mixedEngine } from "./mixed";

/** `withoutKernel` is the reason why the kernel is not to be used, if there is one. */
export function specializedEngine(table: Table, withoutKernel: string | undefined): Engine {
  if (withoutKernel) return onePassEngine(table, withoutKernel);
  return table.settings.engine === "wasm" ? specializedKernelEngine(table) : mixedEngine(table);
}
