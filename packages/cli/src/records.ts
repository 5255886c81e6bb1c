/** Cuts the text that `encode` reads into the texts of single messages. */

import { constants, isUtf8 } from "node:buffer";
import type { Input } from "./input";

const LINE_FEED = 0x0a;
const OPEN_BRACE = 0x7b;

/** In the text format, this line follows each message of a stream. No message can hold it. */
export const TERMINATOR = "---";

/** Something that is neither blank nor a comment. Lines that end in CR alone come here as one. */
const HAS_CONTENT = /(^|\r)[^\S\r]*[^\s#]/;

/** The text of one message, and the number of its first line. */
export interface TextRecord {
  /** A `Buffer` holds valid UTF-8. */
  readonly text: string | Buffer;
  readonly line: number;
}

/** Is given each line, and gives the record that it completes, if any. */
export interface Grouping {
  add(text: Buffer, line: number): TextRecord | undefined;
  end?(): TextRecord | undefined;
}

export function eachLine(): Grouping {
  return { add: (text, line) => (text[0] === OPEN_BRACE || text.toString().trim() ? { text, line } : undefined) };
}

export function upToTerminators(): Grouping {
  const lines: string[] = [];
  let first = 1;
  const take = (): TextRecord => ({ text: lines.splice(0).join("\n"), line: first });
  return {
    add(bytes, line) {
      const text = bytes.toString();
      if (text.trim() !== TERMINATOR) return void lines.push(text);
      const record = take();
      first = line + 1;
      return record;
    },
    // The last message may lack its terminator, but blank lines and comments alone are no message.
    end: () => (lines.some((text) => HAS_CONTENT.test(text)) ? take() : undefined),
  };
}

const tooLong = (name: string, line: number): Error =>
  new Error(`${name}:${line}: the text of one message is too long`);

const notUtf8 = (name: string, line: number): Error =>
  new Error(`${name}:${line}: not UTF-8 text; if it is UTF-16 or Latin-1, save it as UTF-8`);

function firstBadLine(text: Buffer): number {
  for (let line = 1, start = 0; ; line++) {
    const end = text.indexOf(LINE_FEED, start);
    if (end < 0 || !isUtf8(text.subarray(start, end))) return line;
    start = end + 1;
  }
}

/** All of the input, as one record. */
export async function wholeInput({ name, chunks }: Input): Promise<TextRecord> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > constants.MAX_STRING_LENGTH) throw tooLong(name, 1);
    pieces.push(chunk);
  }
  const text = Buffer.concat(pieces);
  if (!isUtf8(text)) throw notUtf8(name, firstBadLine(text));
  return { text, line: 1 };
}

/** The records that each chunk completes. Those of one chunk must be used up before the next is asked for. */
export async function* recordsOf({ name, chunks }: Input, grouping: Grouping): AsyncGenerator<Iterable<TextRecord>> {
  /** The start of a line that goes on in the next chunk. */
  const pieces: Buffer[] = [];
  let line = 1;
  /** The bytes since the last record. */
  let size = 0;

  function count(piece: Buffer): Buffer {
    size += piece.length + 1;
    if (size > constants.MAX_STRING_LENGTH) throw tooLong(name, line);
    return piece;
  }

  function endLine(rest: Buffer): TextRecord | undefined {
    const text = pieces.length ? Buffer.concat([...pieces.splice(0), rest]) : rest;
    if (!isUtf8(text)) throw notUtf8(name, line);
    const record = grouping.add(text, line++);
    if (record) size = 0;
    return record;
  }

  function* recordsIn(chunk: Buffer): Generator<TextRecord> {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      const record = endLine(count(chunk.subarray(start, end)));
      if (record) yield record;
      start = end + 1;
    }
    pieces.push(count(chunk.subarray(start)));
  }

  // A `Buffer` searches many times as fast as a plain `Uint8Array`.
  for await (const { buffer, byteOffset, length } of chunks) yield recordsIn(Buffer.from(buffer, byteOffset, length));
  yield [endLine(Buffer.alloc(0)), grouping.end?.()].filter((record) => record !== undefined);
}
