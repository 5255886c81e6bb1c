/** workerd does not compile bytes during a request, but a module that is imported always instantiates. */

import kernel from "./kernel.wasm";

export { accessText } from "./web-text";

/** workerd refuses `eval` during a request. */
export const evaluator = undefined;

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
