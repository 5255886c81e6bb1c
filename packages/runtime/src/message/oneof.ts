/** The rule that at most one member of a oneof is set, for all that read a value: encoding, JSON, text and `verify`. */

export interface Oneof {
  readonly name: string;
  /** Its place among the oneofs of its message. */
  readonly index: number;
  /** The property keys of its members. */
  readonly keys: readonly string[];
}

interface Member {
  readonly key: string;
  readonly oneof: Oneof | undefined;
}

/** The members that have been found set in one message. Undefined at first, since most messages have none. */
export type Chosen = Member[] | undefined;

/** Returns `chosen` with `member`, which is set. If another member of its oneof is there, it calls `onConflict`. */
export function choose(chosen: Chosen, member: Member, onConflict: (problem: string) => void): Chosen {
  if (!chosen) return [member];
  for (const rival of chosen) {
    if (rival.oneof !== member.oneof) continue;
    if (rival !== member) onConflict(`oneof "${member.oneof?.name}" already holds "${rival.key}"`);
    return chosen;
  }
  chosen.push(member);
  return chosen;
}
