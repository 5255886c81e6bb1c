/** Vercel's edge runtime, and Nitro's `unwasm`, give a `WebAssembly.Module` only for an import with this suffix. */

import kernel from "./kernel.wasm?module";

/** Next.js looks for the suffix among a package's `exports`, so this file is also `wiretable/kernel.wasm?module`. */
export default kernel;

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
