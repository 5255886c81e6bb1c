/** workerd does not compile bytes during a request, but a module that is imported always instantiates. */

import kernel from "./kernel.wasm";

export { lenientUtf8, strictUtf8, utf8Encoder } from "./codecs";
export { accessText, accessWindow } from "./web-text";

export function loadKernel(): WebAssembly.Module {
  return kernel;
}
