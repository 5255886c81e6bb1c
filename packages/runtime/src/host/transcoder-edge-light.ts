/** The transcoder as kernel-edge-light.ts takes the kernel. */

import transcoder from "./transcoder.wasm?module";

export function loadTranscoder(): WebAssembly.Module {
  return transcoder;
}
