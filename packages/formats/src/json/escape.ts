import { REPLACEMENT, wellFormed } from "@wiretable/runtime/wire";
import { TOO_MUCH_TEXT } from "../longest-text";

/** What must be escaped in a JSON string, and any surrogate. */
const SPECIAL = /[^ !#-[\]-\ud7ff\ue000-\uffff]/g;

const FIRST_SURROGATE = 0xd800;

/** A string that is joined from pieces takes tens of bytes for each, so a longer text is escaped by the host. */
const LONGEST_JOINED = 2 ** 16;

/** By character code, each made on first use. */
const escapes: Record<number, string> = {};

function escapeWhole(text: string): string {
  try {
    return JSON.stringify(wellFormed(text)).slice(1, -1);
  } catch {
    throw TOO_MUCH_TEXT;
  }
}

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
    if (text.length > LONGEST_JOINED) return escapeWhole(text);
    if (code < FIRST_SURROGATE) escapes[code] ??= JSON.stringify(text[index]).slice(1, -1);
    escaped += text.slice(copied, index) + (escapes[code] ?? REPLACEMENT);
    copied = index + 1;
  }
  return copied ? escaped + text.slice(copied) : text;
}
