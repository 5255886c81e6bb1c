/**
 * The characters beyond ASCII that the library writes. They are made at run time because minifiers turn an escape in a
 * string literal into the raw character, which a script that is not served as UTF-8 would corrupt.
 */

/** U+FFFD, which takes the place of a lone surrogate. */
export const REPLACEMENT: string = /* @__PURE__ */ JSON.parse('"\\ufffd"');

export const ELLIPSIS: string = /* @__PURE__ */ JSON.parse('"\\u2026"');

const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATES = /\p{Cs}/gu;

/** The text as it is encoded: a lone surrogate becomes U+FFFD. */
export function wellFormed(text: string): string {
  // Where the host has `isWellFormed`, that need not read a string of one-byte characters.
  const isSure = (text as { isWellFormed?(): boolean }).isWellFormed?.();
  return !isSure && SURROGATE.test(text) ? text.replace(LONE_SURROGATES, REPLACEMENT) : text;
}
