/** The comments of a schema as documentation comments, in which they stay text. */

import type { OneofDescriptor } from "@wiretable/runtime";
import type { DescriptorOptions } from "@wiretable/runtime/descriptor";
import type { Comments } from "./comments";

/** All that ends a line in JavaScript or in an editor. */
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

/** Control characters, and those that reorder the text around them. */
const INVISIBLE = /(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Tools look for these anywhere in a comment: `@internal` drops a declaration, and `@jsxImportSource` adds an import. */
const PRAGMA = /@(?=internal|jsx)/gi;

/** Keeps the comment open, and keeps `@` from starting a tag or a directive. Markdown shows the text as it was. */
function defuse(line: string): string {
  return line
    .replace(INVISIBLE, " ")
    .replaceAll("*/", "*\\/")
    .replace(PRAGMA, "&#64;")
    .replace(/(?<!\w)@/g, "\\@");
}

function linesOf(text: string): string[] {
  const lines = text.split(LINE_BREAK);
  // The third character of `///` or `/**` is not part of the text.
  const margin = lines.every((line) => /^(\/\s|\/?$)/.test(line)) ? /^\/ ?/ : /^ /;
  lines[0] = lines[0].replace(/^\*(?!\S)/, "");
  const clean = lines.map((line) => defuse(line.replace(margin, "")).trimEnd());
  while (clean.at(-1) === "") clean.pop();
  return clean.slice(clean.findIndex(Boolean));
}

interface Documented {
  readonly fullName: string;
  readonly options: DescriptorOptions;
  readonly oneof?: OneofDescriptor | undefined;
}

function paragraphsOf({ fullName }: Documented, comments: Comments): string[][] {
  const { leading = "", trailing = "" } = comments.get(fullName) ?? {};
  return [linesOf(leading), linesOf(trailing)];
}

/** The lines of the comment that goes before a declaration; none if there is nothing to say. */
export function docComment(declaration: Documented, comments: Comments): string[] {
  const { oneof, options } = declaration;
  const paragraphs = paragraphsOf(declaration, comments);
  // A oneof is no property, so only on its members can an editor show its comment.
  if (oneof) paragraphs.push([`In the oneof \`${oneof.name}\`.`, ...paragraphsOf(oneof, comments).flat()]);
  if (options.deprecated) paragraphs.push(["@deprecated"]);
  const lines = paragraphs.flatMap((paragraph) => (paragraph.length ? ["", ...paragraph] : [])).slice(1);
  if (lines.length < 2) return lines.map((line) => `/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"];
}
