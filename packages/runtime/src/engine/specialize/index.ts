/** What other packages may import as `@wiretable/runtime/engine/specialize`. */

export { compactDecoderSource, compactEncoderSource, type Spelling } from "./source/compact";
export { factorySource } from "./source/source";
