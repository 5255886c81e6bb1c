/**
 * U+FFFD, which takes the place of a lone surrogate. It is made at run time because minifiers turn an escape in a string
 * literal into the raw character, which a script that is not served as UTF-8 would corrupt.
 */
export const REPLACEMENT: string = /* @__PURE__ */ JSON.parse('"\\ufffd"');

const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATES = /\p{Cs}/gu;

/** The text as it is encoded: a lone surrogate becomes U+FFFD. */
export function wellFormed(text: string): string {
  // Where the host has `isWellFormed`, that need not read a string of one-byte characters.
  const isSure = (text as { isWellFormed?(): boolean }).isWellFormed?.();
  return !isSure && SURROGATE.test(text) ? text.replace(LONE_SURROGATES, REPLACEMENT) : text;
}
