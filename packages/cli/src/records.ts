/** Cuts the text that `encode` reads into the texts of single messages. */

import { constants, isUtf8 } from "node:buffer";
import type { Input } from "./input";

const LINE_FEED = 0x0a;

/** In the text format, this line follows each message of a stream. No message can hold it. */
export const TERMINATOR = "---";

/** Something that is neither blank nor a comment. Lines that end in CR alone come here as one. */
const HAS_CONTENT = /(^|\r)[^\S\r]*[^\s#]/;

/** The text of one message, and the number of its first line. */
export interface TextRecord {
  readonly text: string;
  readonly line: number;
}

/** Is given each line, and gives the record that it completes, if any. */
export interface Grouping {
  add(text: string, line: number): TextRecord | undefined;
  end?(): TextRecord | undefined;
}

export function wholeInput(): Grouping {
  const lines: string[] = [];
  return { add: (text) => void lines.push(text), end: () => ({ text: lines.join("\n"), line: 1 }) };
}

export function eachLine(): Grouping {
  return { add: (text, line) => (text.trim() ? { text, line } : undefined) };
}

export function upToTerminators(): Grouping {
  const lines: string[] = [];
  let first = 1;
  const take = (): TextRecord => ({ text: lines.splice(0).join("\n"), line: first });
  return {
    add(text, line) {
      if (text.trim() !== TERMINATOR) return void lines.push(text);
      const record = take();
      first = line + 1;
      return record;
    },
    // The last message may lack its terminator, but blank lines and comments alone are no message.
    end: () => (lines.some((text) => HAS_CONTENT.test(text)) ? take() : undefined),
  };
}

/** The records that each chunk completes. Those of one chunk must be used up before the next is asked for. */
export async function* recordsOf({ name, chunks }: Input, grouping: Grouping): AsyncGenerator<Iterable<TextRecord>> {
  const pieces: Uint8Array[] = [];
  let line = 1;
  /** The bytes since the last record. */
  let size = 0;

  function keep(piece: Uint8Array): void {
    size += piece.length + 1;
    if (size > constants.MAX_STRING_LENGTH) throw new Error(`${name}:${line}: the text of one message is too long`);
    pieces.push(piece);
  }

  function* endLine(): Generator<TextRecord> {
    const bytes = Buffer.concat(pieces.splice(0));
    if (!isUtf8(bytes))
      throw new Error(`${name}:${line}: not UTF-8 text; if it is UTF-16 or Latin-1, save it as UTF-8`);
    const record = grouping.add(bytes.toString(), line++);
    if (!record) return;
    size = 0;
    yield record;
  }

  function* recordsIn(chunk: Uint8Array): Generator<TextRecord> {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      keep(chunk.subarray(start, end));
      yield* endLine();
      start = end + 1;
    }
    keep(chunk.subarray(start));
  }

  for await (const chunk of chunks) yield recordsIn(chunk);
  yield endLine();
  const last = grouping.end?.();
  if (last) yield [last];
}
