/** What other packages may import as `@wiretable/runtime/engine/specialize`. */

export type { Part } from "./factory";
export { factorySource } from "./source/source";
