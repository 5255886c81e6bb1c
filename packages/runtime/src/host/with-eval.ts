/** Node, Deno and Bun generate code for each type unasked. */

export { evaluatingSpecializer as specializer } from "../engine/specialize/evaluate";
