/** Which comments of a `.proto` file belong to which statement, by protoc's rules. */

import { Token, Tokenizer } from "@wiretable/formats";

/** The text without its markers, as in the source info of a descriptor set. Empty where there is none. */
export interface Comment {
  leading: string;
  trailing: string;
}

/** One block comment, or line comments on consecutive lines. Lines count from that of the token before. */
interface Paragraph {
  text: string;
  isBlock: boolean;
  firstLine: number;
  lastLine: number;
}

const COMMENT_OR_NEWLINE = /\/\/([^\n]*\n?)|\/\*(.*?)\*\/|\n/gs;
const BLOCK_MARGIN = /\n[ \t\v\f\r]*\*?/g;

/** The comments between two tokens, and the line of the second token. */
function readGap(gap: string, firstLine: number): [Paragraph[], number] {
  const paragraphs: Paragraph[] = [];
  let line = firstLine;
  for (const [whole, lineText, blockText] of gap.matchAll(COMMENT_OR_NEWLINE)) {
    const breaks = whole.split("\n").length - 1;
    const last = paragraphs.at(-1);
    if (blockText !== undefined) {
      const text = blockText.replace(BLOCK_MARGIN, "\n");
      paragraphs.push({ text, isBlock: true, firstLine: line, lastLine: line + breaks });
    } else if (lineText !== undefined) {
      // A comment on the line of the token before stands alone.
      if (last && !last.isBlock && last.lastLine === line - 1 && (last.firstLine > 0 || paragraphs.length > 1)) {
        last.text += lineText;
        last.lastLine = line;
      } else paragraphs.push({ text: lineText, isBlock: false, firstLine: line, lastLine: line });
    }
    line += breaks;
  }
  return [paragraphs, line];
}

/** Shares out the comments between two statements: one may trail the first, and one may lead the second. */
function divide(gap: string, isFileStart: boolean, isScopeEnd: boolean): Comment {
  const [paragraphs, nextLine] = readGap(gap, isFileStart ? 1 : 0);
  const [first] = paragraphs;
  const last = paragraphs.at(-1);
  const comment = { leading: "", trailing: "" };
  if (!last) return comment;
  const isAlone = first === last;
  // Between two tokens on its own lines, a comment could be of either.
  if (isAlone && first.firstLine === 0 && first.lastLine === nextLine && first.isBlock) return comment;
  const leads = !isScopeEnd && last.lastLine >= nextLine - 1 && !(isAlone && last.firstLine === 0);
  if (leads) comment.leading = last.text;
  if (first.firstLine <= 1 && !(isAlone && leads)) comment.trailing = first.text;
  return comment;
}

/** The comments of each statement that has any, under the offset of each of its words. `text` must be well formed. */
export function commentsByOffset(text: string): Map<number, Comment> {
  const comments = new Map<number, Comment>();
  const tokens = new Tokenizer(text, true, (problem) => new Error(problem));
  let { leading } = divide(text.slice(0, tokens.start), true, false);
  let words: number[] = [];
  let brackets = 0;
  while (tokens.kind !== Token.End) {
    const { kind, start, end } = tokens;
    const token = tokens.next();
    if (kind === Token.Identifier) words.push(start);
    else if (token === "[") brackets++;
    else if (token === "]") brackets--;
    else if (!brackets && (token === ";" || token === "{" || token === "}")) {
      const after = divide(text.slice(end, tokens.start), false, tokens.text === "}" || !tokens.text);
      const comment = { leading, trailing: after.trailing };
      if (comment.leading || comment.trailing) for (const offset of words) comments.set(offset, comment);
      leading = after.leading;
      words = [];
    }
  }
  return comments;
}
