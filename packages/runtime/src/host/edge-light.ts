/** Vercel's edge runtime takes WebAssembly only as an import with this suffix. */

import kernel from "./kernel.wasm?module";

export { accessText } from "./web-text";

/** Next.js refuses to build an edge route that holds `eval`. */
export const evaluator = undefined;

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
