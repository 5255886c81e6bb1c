/** Pages, Web Workers, and any host that no condition names. */

import { base64 } from "@wiretable/kernel";

export { accessText } from "./web-text";

/** A page's policy may forbid `eval`, and report each try. So a page must ask, with `enableSpecializer`. */
export const evaluator = undefined;

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
