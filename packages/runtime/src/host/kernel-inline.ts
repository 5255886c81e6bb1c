/** The kernel for pages, Web Workers, and any host that no condition names. */

import { byteText } from "@wiretable/kernel";
import { bytesOf } from "./byte-text";

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(bytesOf(byteText));
}
