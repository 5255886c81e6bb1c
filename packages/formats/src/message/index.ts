/** What other packages may import as `@wiretable/formats/message`. */

export { clone, merge } from "./copy";
export { equals } from "./equals";
export { applyMask, diff } from "./mask";
export { propertyOf } from "./property";
