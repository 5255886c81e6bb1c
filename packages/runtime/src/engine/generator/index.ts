/** What other packages may import as `@wiretable/runtime/engine/specialize`. */

export { compactDecoderSource, compactEncoderSource, type Spelling } from "./compact";
export { factorySource } from "./factory-source";
