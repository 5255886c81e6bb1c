/** Bounds what a parser would allocate for a JSON text, before it runs. The schema has no say in that. */

import { ParsedCost } from "@wiretable/runtime/abi/transcoder";
import { tooLarge } from "@wiretable/runtime/table";
import { Char } from "./char";
import { isEscaped } from "./syntax";

/** How many layouts of objects are remembered. One that is forgotten is only charged again. */
const LAYOUT_BITS = 14;

/**
 * Throws a `Fault` if the parsed text would take more than `maxDecodedBytes`. The text may be malformed. The transcoder's
 * `mayParseTooLarge` must never come to less, so change both.
 */
export function checkParsedSize(text: string, maxDecodedBytes: number): void {
  let budget = Math.max(maxDecodedBytes, ParsedCost.Free);
  if (text.length * ParsedCost.MostPerCharacter <= budget) return;
  const layouts = new Int32Array(1 << LAYOUT_BITS);
  // A hash of the keys so far of the innermost object, and those of the objects around it.
  let layout = 1;
  const outer: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === Char.Quote) {
      const start = at;
      do at = text.indexOf('"', at + 1);
      while (at > 0 && isEscaped(text, at));
      if (at < 0) return;
      let next = at + 1;
      while (text.charCodeAt(next) <= Char.Space) next++;
      if (text.charCodeAt(next) === Char.Colon) {
        for (let index = start; index < at; index++) layout = Math.imul(layout ^ text.charCodeAt(index), 0x9e3779b1);
        const slot = layout >>> (32 - LAYOUT_BITS);
        // An array index, which starts with a digit or its escape, takes room in each object that has it.
        const first = text.charCodeAt(start + 1);
        if (layouts[slot] !== layout || (first >= Char.Zero && first < Char.Colon) || first === Char.Backslash)
          budget -= ParsedCost.NewKey;
        layouts[slot] = layout;
      } else budget -= ParsedCost.String;
    } else if (code === Char.Comma) budget -= ParsedCost.Value;
    else if (code === Char.OpenBrace || code === Char.OpenBracket) {
      budget -= ParsedCost.Container;
      outer.push(layout);
      layout = 1;
    } else if (code === Char.CloseBrace || code === Char.CloseBracket) layout = outer.pop() ?? 1;
    if (budget < 0) throw tooLarge(at);
  }
}
