/** What users hand to a decoder by mistake. It is only wording, after a failure: nothing is unpacked. */

/** So much of the start of an input is looked at. */
export const TELLING_BYTES = 64;

/** A message may start as some of these do, but seldom, and the error keeps its own reason too. */
const SIGNS: [RegExp, string][] = [
  // biome-ignore-start lint/suspicious/noControlCharactersInRegex: they match bytes
  [/^\x1f\x8b/, "gzip"],
  [/^[\0\x01]\0/, "a gRPC or Kafka frame"],
  // biome-ignore-end lint/suspicious/noControlCharactersInRegex: they match bytes
  [/^\s*[{[]\s*["{}\]]/, "JSON"],
  [/^\s*<([!?]|html|\w+>)/i, "HTML or XML"],
  [/^\w[ -~]{3,}\s*$/, "base64 or other text"],
];

/** `; the input looks like …`, or nothing. */
export function likelyCause(bytes: ArrayLike<number>): string {
  // The typed array's own `slice` would throw if its buffer is gone.
  const start = String.fromCharCode(...[].slice.call(bytes, 0, TELLING_BYTES));
  const cause = SIGNS.find(([sign]) => sign.test(start));
  return cause ? `; the input looks like ${cause[1]}` : "";
}
