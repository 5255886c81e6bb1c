/** What other packages may import as `@wiretable/runtime/engine/specialize`. */

export { enableSpecializer } from "./enable";
export { PARTS } from "./factory";
export { factorySource } from "./source/source";
