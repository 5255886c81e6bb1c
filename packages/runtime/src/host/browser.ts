/** Pages, Web Workers, and any host that no condition names. */

import { base64 } from "@wiretable/kernel";

export { lenientUtf8, strictUtf8, utf8Encoder } from "./codecs";
export { accessText, accessWindow } from "./web-text";

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
