import { chooseWith } from "./engine/specialize/choose";
import { evaluatingSpecializer } from "./engine/specialize/evaluate";
import { chooseEnginesWith } from "./run-time";

/**
 * Lets wiretable generate faster functions for each message type with `new Function`, as it does by default on Node,
 * Deno and Bun. It is for a browser page whose Content Security Policy allows `eval`. Call it at start-up: it holds for
 * the types that are first used afterwards. Where `eval` is refused, they work as they would without it.
 */
export function enableSpecializer(): void {
  chooseEnginesWith((table, replace) => chooseWith(evaluatingSpecializer, table, replace));
}
