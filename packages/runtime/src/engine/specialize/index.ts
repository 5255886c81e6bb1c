/** What other packages may import as `@wiretable/runtime/engine/specialize`. */

export { PARTS } from "./factory";
export { factorySource } from "./source/source";
