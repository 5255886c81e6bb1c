export { type LoadOptions, load, loadSync } from "@wiretable/compiler/load";
