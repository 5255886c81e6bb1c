/** `wiretable/compiled` on Node, Deno and Bun, where a module that another release wrote is specialized by `eval`. */

import { setUpServer } from "@wiretable/compiler/server";

setUpServer();

export * from "./compiled";
