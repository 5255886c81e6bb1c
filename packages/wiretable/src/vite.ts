export { type PluginOptions, vitePlugin as default } from "@wiretable/adaptors";
