/** The kernel for Node, Deno and Bun, where one native call gives its bytes. */

import { Buffer } from "node:buffer";
import { base64 } from "@wiretable/kernel";

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(base64, "base64"));
}
