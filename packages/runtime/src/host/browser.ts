/** Pages, Web Workers, and any host that no condition names. */

import { alphabet, text } from "@wiretable/kernel";

export { accessText } from "./web-text";

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(
    Uint8Array.from(text, (character) => (character > "~" ? character.charCodeAt(0) : alphabet.indexOf(character))),
  );
}
