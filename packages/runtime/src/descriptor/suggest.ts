/** Near names, for a message about one that does not exist. */

/** Comparing names takes quadratic time, so one of this length gets no suggestion. */
const LONG_NAME = 200;

/** The number of characters to add, remove, change or swap with the next to turn one text into the other. */
function distance(a: string, b: string): number {
  let earlier: number[] = [];
  let row = [...Array(b.length + 1).keys()];
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const isSwap = a[i] === b[j - 1] && a[i - 1] === b[j];
      const changed = a[i] === b[j] ? row[j] : (isSwap ? earlier[j - 1] : row[j]) + 1;
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, changed));
    }
    [earlier, row] = [row, next];
  }
  return row[b.length];
}

/** So that `user_id` is near to `userId`. */
export const folded = (name: string): string => name.toLowerCase().replaceAll("_", "");

/** `; did you mean "…"?`, or nothing if no candidate is near. A candidate may have a scope that the name lacks. */
export function suggest(name: string, candidates: Iterable<string>): string {
  if (name.length >= LONG_NAME) return "";
  const wanted = folded(name);
  const depth = name.split(".").length;
  let hint = "";
  let best = Math.min(name.length / 2, 3);
  for (const candidate of candidates) {
    const score = distance(wanted, folded(candidate).split(".").slice(-depth).join("."));
    if (score < best) {
      best = score;
      hint = `; did you mean "${candidate}"?`;
    }
  }
  return hint;
}
