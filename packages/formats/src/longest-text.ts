/** The bound on the JSON and the text that are written. */

import { EncodeError } from "@wiretable/runtime";

/** The longest string of V8, which has the shortest of the hosts. A writer stops here, before it runs out of memory. */
export const LONGEST_TEXT = 536_870_888;

/** Thrown where the text would pass that. */
export const TOO_MUCH_TEXT = /* @__PURE__ */ new RangeError("the text is longer than a string may be");

export function checkLength(length: number): void {
  if (length > LONGEST_TEXT) throw TOO_MUCH_TEXT;
}

/** What users see in place of `TOO_MUCH_TEXT`. */
export function tooMuchText(typeName: string): EncodeError {
  return new EncodeError("max-bytes", typeName, TOO_MUCH_TEXT.message);
}
