/** As transcoder-edge-light.ts, for `require`. Under Turbopack that returns a promise, so the module comes later. */

/** webpack returns the module itself, and other bundlers its exports. */
type Loaded = WebAssembly.Module & { default?: WebAssembly.Module };

const required: Loaded | Promise<Loaded> = require("./transcoder.wasm?module");

let loaded: Loaded | undefined;
// If it never comes, every call takes two steps.
if ("then" in required) required.then((exports) => (loaded = exports)).catch(() => {});
else loaded = required;

export function loadTranscoder(): WebAssembly.Module | undefined {
  return loaded?.default ?? loaded;
}
