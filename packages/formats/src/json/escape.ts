import { REPLACEMENT } from "@wiretable/runtime";

/** What must be escaped in a JSON string, and any surrogate. */
const SPECIAL = /[^ !#-[\]-\ud7ff\ue000-\uffff]/g;

const FIRST_SURROGATE = 0xd800;

/** By character code, each made on first use. */
const escapes: Record<number, string> = {};

/**
 * The text between the quotes of a JSON string. A lone surrogate becomes U+FFFD, as in `encode`.
 * The search passes plain text at several times the speed of `JSON.stringify`.
 */
export function escapeString(text: string): string {
  let escaped = "";
  let copied = 0;
  SPECIAL.lastIndex = 0;
  while (SPECIAL.test(text)) {
    const index = SPECIAL.lastIndex - 1;
    const code = text.codePointAt(index) as number;
    if (code > 0xffff) {
      SPECIAL.lastIndex++;
      continue;
    }
    if (code < FIRST_SURROGATE) escapes[code] ??= JSON.stringify(text[index]).slice(1, -1);
    escaped += text.slice(copied, index) + (escapes[code] ?? REPLACEMENT);
    copied = index + 1;
  }
  return copied ? escaped + text.slice(copied) : text;
}
