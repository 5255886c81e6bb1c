/** The transcoder as kernel-workerd.ts takes the kernel. */

import transcoder from "./transcoder.wasm";

export function loadTranscoder(): WebAssembly.Module {
  return transcoder;
}
