export { type PluginOptions, rollupPlugin as default } from "@wiretable/adaptors";
