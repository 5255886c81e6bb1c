export { esbuildPlugin as default, type PluginOptions } from "@wiretable/adaptors";
