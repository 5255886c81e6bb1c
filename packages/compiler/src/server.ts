import { enableSpecializer } from "@wiretable/runtime/engine/wasm/specialize/index";

/** Turns on what Node, Deno and Bun can afford and a browser bundle cannot. */
export function setUpServer(): void {
  enableSpecializer();
}
