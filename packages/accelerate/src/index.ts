/** What other packages may import as `@wiretable/accelerate`. */

export { accelerate } from "./hooks";
