/** The comments of a schema as documentation comments, in which they stay text. */

import type { DescriptorOptions } from "@wiretable/runtime/descriptor/model";
import type { Comments } from "./comments";

/** All that ends a line in JavaScript or in an editor. */
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

/** Control characters, and those that reorder the text around them. */
const INVISIBLE = /(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * A backslash, which Markdown does not show, keeps the comment open and keeps `@` from starting a tag. Tools act on
 * tags: `@internal` drops a declaration, and `@ts-ignore` hides an error.
 */
function defuse(line: string): string {
  return line
    .replace(INVISIBLE, " ")
    .replaceAll("*/", "*\\/")
    .replace(/(?<!\w)@|@(?=internal|jsx)/gi, "\\@")
    .trimEnd();
}

function linesOf(text: string): string[] {
  // The third character of `/**` or `///` is not part of the text.
  const unmarked = /^(\/.*\n)+$/.test(text.replaceAll("\r", ""))
    ? text.replace(/^\//gm, "")
    : text.replace(/^\*(?=\s)/, "");
  const lines = unmarked.split(LINE_BREAK).map((line) => defuse(line).replace(/^ /, ""));
  while (lines.at(-1) === "") lines.pop();
  return lines.slice(lines.findIndex(Boolean));
}

/** The lines of the comment that goes before a declaration; none if there is nothing to say. */
export function docComment(
  { fullName, options }: { fullName: string; options: DescriptorOptions },
  comments: Comments,
): string[] {
  const { leading = "", trailing = "" } = comments.get(fullName) ?? {};
  const lines = [linesOf(leading), linesOf(trailing), options.deprecated ? ["@deprecated"] : []]
    .filter((paragraph) => paragraph.length)
    .flatMap((paragraph, index) => (index ? ["", ...paragraph] : paragraph));
  if (lines.length < 2) return lines.map((line) => `/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"];
}
