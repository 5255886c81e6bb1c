/**
 * As edge-light.ts, for `require`. Turbopack makes a module that imports WebAssembly asynchronous, and `require` of such
 * a module returns a promise. So this one requires the kernel, and alone has to wait for it.
 */

export { lenientUtf8, strictUtf8, utf8Encoder } from "./codecs";
export { accessText, accessWindow } from "./web-text";

/** webpack returns the module itself, and other bundlers its exports. */
type Loaded = WebAssembly.Module & { default?: WebAssembly.Module };

const required: Loaded | Promise<Loaded> = require("./kernel.wasm?module");

let loaded: Loaded | undefined;
if ("then" in required) required.then((exports) => (loaded = exports));
else loaded = required;

export function loadKernel(): WebAssembly.Module {
  if (!loaded) throw new Error("after require(), the kernel is not loaded until the first request; use import");
  return loaded.default ?? loaded;
}
