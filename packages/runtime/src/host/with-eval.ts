/** Node, Deno and Bun generate code for each type by default. */

export { evaluatingSpecializer as specializer } from "../engine/specialize/evaluate";
