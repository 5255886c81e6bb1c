/** What other packages may import as `@wiretable/runtime/engine/generator`. */

export { compactDecoderSource, compactEncoderSource, type Spelling } from "./compact";
export { factorySource } from "./factory-source";
