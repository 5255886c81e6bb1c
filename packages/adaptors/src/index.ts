/** What other packages may import as `@wiretable/adaptors`. */

export { esbuildPlugin } from "./esbuild";
export { identityOf } from "./identity";
export { traceLoad } from "./load";
export { initialize, installHooks, load } from "./node-hooks";
export type { PluginOptions } from "./options";
export { rollupPlugin } from "./rollup";
export { vitePlugin } from "./vite";
export { webpackLoader } from "./webpack";
