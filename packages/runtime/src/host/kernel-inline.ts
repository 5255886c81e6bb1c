/** The kernel for pages, Web Workers, and any host that no condition names. */

import { base64 } from "@wiretable/kernel";

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
