/** The engines that run code made for each type. */

import type { Table } from "../../table/table";
import type { Engine } from "../shared/engine";
import { specializedKernelEngine } from "./builders";
import { Route, withEntries } from "./entries";
import { encodeInMoreRoom, onePassEngine } from "./inline";
import { mixedEngine } from "./mixed";

/** Past so many bytes, the way into a call costs nothing beside the rest. */
const SMALL = 4096;

/** `withoutKernel` is the reason why the kernel is not to be used, if there is one. */
export function specializedEngine(table: Table, withoutKernel: string | undefined): Engine {
  if (withoutKernel) {
    const onePass = onePassEngine(table, withoutKernel);
    const route = new Route(onePass, { decode: SMALL, encode: SMALL }, (value) => encodeInMoreRoom(table, value));
    return withEntries(table, route, onePass);
  }
  return table.settings.engine === "wasm" ? specializedKernelEngine(table) : mixedEngine(table);
}
