/** What other packages may import as `@wiretable/formats/text`. */

export { fromText } from "./from-text";
export type { TextOptions } from "./options";
export { printRaw } from "./raw";
export { toText } from "./to-text";
