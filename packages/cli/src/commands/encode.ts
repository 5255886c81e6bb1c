/** `wiretable encode`: from JSON or text to bytes. */

import { locate, problemOf, withoutBom } from "@wiretable/formats";
import { fromJsonString } from "@wiretable/formats/json";
import { encodeDelimited } from "@wiretable/formats/stream";
import { fromText } from "@wiretable/formats/text";
import { DecodeError } from "@wiretable/runtime";
import { defineCommand } from "../command";
import { UsageError } from "../errors";
import { openInput } from "../input";
import { loadType, MESSAGE_FLAGS, MESSAGE_NOTES, type MessageValues } from "../message-flags";
import { writeOutputs } from "../output";
import { eachLine, recordsOf, TERMINATOR, type TextRecord, upToTerminators, wholeInput } from "../records";

const SEVERAL = "for several messages, use --delimited";

/** The likely cause of the bad syntax at which `rest` starts, if `text` seems to be in another form. */
function hintFor({ format, delimited }: MessageValues, text: string, rest: string): string | undefined {
  if (delimited && /\r[^\r\n]/.test(text)) return "with --delimited, lines must end in LF or CRLF";
  if (format === "text") {
    if (/^\s*\{/.test(text)) return "for JSON, leave out --format text";
    if (rest.startsWith(TERMINATOR) && !delimited) return SEVERAL;
    return /^\d+(:| \{)/.test(rest) ? "a field that is known only by its number cannot be encoded" : undefined;
  }
  if (/^\s*(#|\w+\s*[:{])/.test(text)) return "for the text format, use --format text";
  if (delimited) return rest.trim() ? undefined : "with --delimited, each message must be on one line";
  const startsAnother = rest.startsWith("{") && text.slice(0, -rest.length).trimEnd().endsWith("}");
  return startsAnother ? SEVERAL : undefined;
}

/** Returns the place in the whole input, as `file:line:column`. */
function explain(error: unknown, name: string, record: TextRecord, values: MessageValues): Error {
  if (!(error instanceof DecodeError)) return new Error(`${name}:${record.line}: ${(error as Error).message}`);
  const text = withoutBom(record.text);
  const { line, column } = locate(text, error.offset);
  const hint = error.code === "invalid-syntax" && hintFor(values, text, text.slice(error.offset));
  const problem = problemOf(error) + (hint ? `; ${hint}` : "");
  return new Error(`${name}:${record.line + line - 1}:${column}: ${error.path}: ${problem}`);
}

/** Yields one piece for each chunk of the input. */
async function* encodeAll(
  batches: AsyncIterable<Iterable<TextRecord>>,
  encodeRecord: (record: TextRecord) => Uint8Array,
): AsyncGenerator<Uint8Array> {
  for await (const records of batches) {
    const pieces: Uint8Array[] = [];
    try {
      for (const record of records) pieces.push(encodeRecord(record));
    } finally {
      // The messages before a bad one are written too.
      if (pieces.length) yield Buffer.concat(pieces);
    }
  }
}

export const encode = defineCommand({
  name: "encode",
  summary: "Turn JSON or text into binary messages",
  usage: ["--proto FILE --type NAME [FLAGS] [INPUT]"],
  notes: MESSAGE_NOTES,
  flags: MESSAGE_FLAGS,
  operands: "input",

  async run(values, inputPath) {
    const { format, delimited, out = "-" } = values;
    const type = loadType(values);
    if (values.out === undefined && process.stdout.isTTY) {
      throw new UsageError("the output is binary: redirect it, give --out FILE, or give --out - to print it anyway");
    }
    const input = openInput(inputPath, out);
    const [read, eachMessage] = format === "text" ? [fromText, upToTerminators] : [fromJsonString, eachLine];

    function encodeRecord(record: TextRecord): Uint8Array {
      try {
        const message = read(type, record.text);
        return delimited ? encodeDelimited(type, message) : type.encode(message);
      } catch (error) {
        throw explain(error, input.name, record, values);
      }
    }

    await writeOutputs({ [out]: encodeAll(recordsOf(input, delimited ? eachMessage() : wholeInput()), encodeRecord) });
  },
});
