/** The engines that run code made for each type, and the choice between them. */

import type { Table } from "../../table/table";
import { type Engine, Miss } from "../shared/engine";
import { specializedKernelEngine } from "./kernel";
import { onePassEngine } from "./one-pass/engine";

const LONGEST_ONE_PASS = 1024;

function mixedEngine(table: Table): Engine {
  const kernel = specializedKernelEngine(table);
  const onePass = onePassEngine(table, "", LONGEST_ONE_PASS);
  let lastSize = 0;
  return {
    ...onePass,
    info: kernel.info,
    decode(bytes) {
      const message = bytes.length <= LONGEST_ONE_PASS ? onePass.decode(bytes) : Miss.Declined;
      return message === Miss.Declined ? kernel.decode(bytes) : message;
    },
    encode(value) {
      const output = (lastSize <= LONGEST_ONE_PASS && onePass.encode(value)) || kernel.encode(value);
      if (output) lastSize = output.end - output.start;
      return output;
    },
  };
}

/** `withoutKernel` is the reason why the kernel is not to be used, if there is one. */
export function specializedEngine(table: Table, withoutKernel: string | undefined): Engine {
  if (withoutKernel) return onePassEngine(table, withoutKernel);
  return table.settings.engine === "wasm" ? specializedKernelEngine(table) : mixedEngine(table);
}
