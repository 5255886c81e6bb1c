/** workerd does not compile bytes during a request, but a module that is imported always instantiates. */

import kernel from "./kernel.wasm";

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
