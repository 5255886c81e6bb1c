export { type LoadOptions, load, loadSync } from "@wiretable/parser/load";
