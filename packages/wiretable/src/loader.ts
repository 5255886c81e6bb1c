export { type PluginOptions, webpackLoader as default } from "@wiretable/adaptors";
