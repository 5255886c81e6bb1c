/**
 * The characters beyond ASCII that the formats write. They are made at run time because minifiers turn an escape in a
 * string literal into the raw character, which a script that is not served as UTF-8 would corrupt.
 */

/** U+FFFD, which takes the place of a lone surrogate. */
export const REPLACEMENT: string = /* @__PURE__ */ JSON.parse('"\\ufffd"');

export const ELLIPSIS: string = /* @__PURE__ */ JSON.parse('"\\u2026"');
