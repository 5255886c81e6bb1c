/**
 * The paths of a field mask, as in Google's AIP-161: `.proto` names joined by dots. An extension is `[full.name]`, and a
 * map may be followed by a key, in backticks if need be.
 */

import { SchemaError } from "@wiretable/runtime";
import { suggest } from "@wiretable/runtime/descriptor";
import { quote, show, withArticle } from "@wiretable/runtime/message";
import { childOf, type Field, type Table } from "@wiretable/runtime/table";

/** A property of a message, or an entry of a map. */
export interface Step {
  readonly key: string;
  /** The members of its oneof. */
  readonly rivals?: readonly string[] | undefined;
}

export const nameInPath = ({ descriptor, key }: Field): string => (descriptor.extendee ? key : descriptor.name);

/** Whether it is one message, whose fields a path may name. */
export const hasParts = ({ descriptor, repeated }: Field): boolean => !!descriptor.message && !repeated;

/** A word and the dot after it. In backticks, two backticks stand for one. */
const WORD = /(`[^`]*(?:``[^`]*){0,1000}`|\[[\w.]*]|[^.`]*)(\.|$)/y;

type Refuse = (problem: string) => never;

function wordsOf(path: string, maxDepth: number, refuse: Refuse): string[] {
  const words: string[] = [];
  WORD.lastIndex = 0;
  for (;;) {
    const [, word, dot] = WORD.exec(path) ?? refuse("backticks must enclose a whole key");
    if (words.push(word) > maxDepth + 1) refuse("it is longer than maxDepth");
    if (!dot) return words;
  }
}

/** The key as a decoded map has it. */
function keyIn(map: Field, word: string, refuse: Refuse): string {
  const { coerce, descriptor } = childOf(map).fields[0];
  const key = word[0] === "`" ? word.slice(1, -1).replaceAll("``", "`") : word || undefined;
  return `${coerce(key) ?? refuse(`expected ${withArticle(descriptor.kind)} key of "${nameInPath(map)}", got ${show(word)}`)}`;
}

function fieldIn({ fields, shape }: Table, word: string, refuse: Refuse): Field {
  return (
    fields.find((field) => nameInPath(field) === word) ??
    refuse(`${shape.descriptor.fullName} has no field ${show(word)}${suggest(word, fields.map(nameInPath))}`)
  );
}

/** The steps from a message of `root` to what a path names. Throws a `SchemaError` with the code `invalid-mask`. */
export function resolvePath(root: Table, path: string): Step[] {
  const refuse: Refuse = (problem) => {
    throw Object.assign(new SchemaError(`field mask path ${show(path)}: ${problem}`), { code: "invalid-mask" });
  };
  const steps: Step[] = [];
  /** Its value is what the steps so far name. */
  let last: Field | undefined;
  let isInMap = false;
  for (const word of wordsOf(path, root.settings.maxDepth, refuse)) {
    if (word === "*") refuse('"*" can only be a whole path');
    if (last?.map) {
      steps.push({ key: keyIn(last, word, refuse) });
      [last, isInMap] = [childOf(last).fields[1], true];
      continue;
    }
    if (last && !hasParts(last)) {
      if (isInMap)
        refuse(
          `the path must end at the key ${quote(steps[steps.length - 1].key)}; put a key that has dots in backticks`,
        );
      refuse(`"${nameInPath(last)}" is not a single message or a map, so the path must end there`);
    }
    [last, isInMap] = [fieldIn(last ? childOf(last) : root, word, refuse), false];
    steps.push({ key: last.key, rivals: last.oneof?.keys });
  }
  return steps;
}
