/** Cuts the text that `encode` reads into the texts of single messages. */

import { isUtf8 } from "node:buffer";
import { TextWriter } from "@wiretable/runtime/wire";
import { type Input, readWhole, tooLong } from "./input";

const LINE_FEED = 0x0a;
const OPEN_BRACE = 0x7b;

/** In the text format, this line follows each message of a stream. No message can hold it. */
export const TERMINATOR = "---";

/** A line that turns out to be the terminator, with some space around it, is no part of the message. */
const TERMINATOR_ROOM = 64;

/** Something that is neither blank nor a comment. Lines that end in CR alone come here as one. */
const HAS_CONTENT = /(^|\r)[^\S\r]*[^\s#]/;

/** The text of one message, and the number of its first line. */
export interface TextRecord {
  /** Valid UTF-8. */
  readonly text: Buffer;
  readonly line: number;
}

/** Is given each line, and gives the record that it completes, if any. */
export interface Grouping {
  add(text: Buffer, line: number): TextRecord | undefined;
  end?(): TextRecord | undefined;
  /** The bytes that it holds of a record that is not complete. */
  heldBytes?(): number;
}

export function eachLine(): Grouping {
  return { add: (text, line) => (text[0] === OPEN_BRACE || text.toString().trim() ? { text, line } : undefined) };
}

export function upToTerminators(): Grouping {
  // One buffer, since a list of many short lines would take many times their size.
  const held = new TextWriter();
  let first = 1;
  let hasContent = false;

  function take(): TextRecord {
    // The last line feed is no part of the text.
    const text = Buffer.from(held.bytes.subarray(0, Math.max(held.position - 1, 0)));
    held.position = 0;
    hasContent = false;
    return { text, line: first };
  }

  return {
    add(bytes, line) {
      const text = bytes.toString();
      if (text.trim() === TERMINATOR) {
        const record = take();
        first = line + 1;
        return record;
      }
      hasContent ||= HAS_CONTENT.test(text);
      held.raw(bytes, 0, bytes.length);
      held.string("\n");
    },
    // The last message may lack its terminator, but blank lines and comments alone are no message.
    end: () => (hasContent ? take() : undefined),
    heldBytes: () => held.position,
  };
}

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
export async function wholeInput(input: Input, limit: number): Promise<TextRecord> {
  const text = await readWhole(input, limit);
  if (!isUtf8(text)) throw notUtf8(input.name, firstBadLine(text));
  return { text, line: 1 };
}

/** The records that each chunk completes. Those of one chunk must be used up before the next is asked for. */
export async function* recordsOf(
  { name, chunks }: Input,
  limit: number,
  grouping: Grouping,
): AsyncGenerator<Iterable<TextRecord>> {
  /** The start of a line that goes on in the next chunk. */
  const pieces: Buffer[] = [];
  let line = 1;
  /** The bytes of this line so far. */
  let size = 0;

  /** Stops a record that is sure to be too long, before it is whole. */
  function count(piece: Buffer): Buffer {
    size += piece.length;
    if ((grouping.heldBytes?.() ?? 0) + size > limit + TERMINATOR_ROOM)
      throw new Error(`${name}:${line}: ${tooLong(limit)}`);
    return piece;
  }

  function checked(record: TextRecord | undefined): TextRecord | undefined {
    if (record && record.text.length > limit) throw new Error(`${name}:${record.line}: ${tooLong(limit)}`);
    return record;
  }

  function endLine(rest: Buffer): TextRecord | undefined {
    const text = pieces.length ? Buffer.concat([...pieces.splice(0), rest]) : rest;
    if (!isUtf8(text)) throw notUtf8(name, line);
    size = 0;
    return checked(grouping.add(text, line++));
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
  yield [endLine(Buffer.alloc(0)), checked(grouping.end?.())].filter((record) => record !== undefined);
}
