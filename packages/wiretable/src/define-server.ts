/** `wiretable/define` on Node, Deno and Bun, where the specialized tier is on from the start. */

import { setUpServer } from "@wiretable/compiler/server";

setUpServer();

export * from "./define";
