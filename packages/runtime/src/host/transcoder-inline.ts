/** The transcoder, for every host that may compile bytes. */

import { byteText } from "@wiretable/transcoder";
import { bytesOf } from "./byte-text";

export function loadTranscoder(): WebAssembly.Module {
  return new WebAssembly.Module(bytesOf(byteText));
}
