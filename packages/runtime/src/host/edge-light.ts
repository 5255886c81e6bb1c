/** Vercel's edge runtime takes WebAssembly only as an import with this suffix. */

import kernel from "./kernel.wasm?module";

export { accessText, accessWindow } from "./web-text";

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
