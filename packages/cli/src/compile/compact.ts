/** Takes the comments and the layout out of specialized source, which has no regular expression or template literal. */

const STRING_OR_GAP = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)+/g;

/** The characters on the two sides of a gap, where they would read as one token without it. */
const JOINS = /^([\w$]{2}|\+\+|--|\/[/*]|<!|\d\.)$/;

export function compact(source: string): string {
  return source.replace(
    STRING_OR_GAP,
    (gap, string: string | undefined, at: number) =>
      string ?? (JOINS.test(source.charAt(at - 1) + source.charAt(at + gap.length)) ? " " : ""),
  );
}
