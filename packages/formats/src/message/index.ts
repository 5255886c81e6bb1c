/** What other packages may import as `@wiretable/formats/message`. */

export { clone } from "./copy";
export { enumName } from "./enum-name";
export { equals } from "./equals";
export { applyMask, diff } from "./mask";
export { merge } from "./merge";
export { propertyOf } from "./property";
