/** The transcoder, for every host that may compile bytes. */

import { base64 } from "@wiretable/transcoder";

export function loadTranscoder(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
