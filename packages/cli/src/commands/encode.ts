/** `wiretable encode`: from JSON or text to bytes. */

import { constants } from "node:buffer";
import { locate, problemOf, withoutBom } from "@wiretable/formats";
import { fromJsonString } from "@wiretable/formats/json";
import { fromText } from "@wiretable/formats/text";
import { transcoderOf } from "@wiretable/formats/transcode";
import { DecodeError, type MessageType, shapeOfType } from "@wiretable/runtime";
import { codecOf, type Output } from "@wiretable/runtime/codec";
import { WellKnown } from "@wiretable/runtime/descriptor";
import { MaxSize, Writer } from "@wiretable/runtime/wire";
import { defineCommand } from "../command";
import { UsageError } from "../errors";
import { type Input, openInput } from "../input";
import { loadType, MESSAGE_FLAGS, MESSAGE_NOTES, type MessageValues } from "../message-flags";
import { writeOutputs } from "../output";
import {
  eachLine,
  type Grouping,
  recordsOf,
  TERMINATOR,
  type TextRecord,
  upToTerminators,
  wholeInput,
} from "../records";
import { inFlagTerms } from "../remedies";

const SEVERAL = "for several messages, use --delimited";

/** Only these two types are arrays in JSON. For any other, an array most likely holds several messages. */
function hintForArray({ format, delimited }: MessageValues, type: MessageType, text: string): string | undefined {
  const { wellKnown } = shapeOfType(type);
  if (format === "text" || !/^\s*\[/.test(text)) return undefined;
  if (wellKnown === WellKnown.Value || wellKnown === WellKnown.ListValue) return undefined;
  const remedy = "for an array of messages, put each on a line of its own, as jq -c '.[]' does";
  return delimited ? remedy : `${remedy}, and use --delimited`;
}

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
function explain(error: unknown, name: string, record: TextRecord, type: MessageType, values: MessageValues): Error {
  if (!(error instanceof DecodeError))
    return new Error(`${name}:${record.line}: ${inFlagTerms((error as Error).message)}`);
  const text = withoutBom(record.text.toString());
  const { line, column } = locate(text, error.offset);
  const hint =
    hintForArray(values, type, text) ??
    (error.code === "invalid-syntax" && hintFor(values, text, text.slice(error.offset)));
  const problem = inFlagTerms(problemOf(error)) + (hint ? `; ${hint}` : "");
  return new Error(`${name}:${record.line + line - 1}:${column}: ${error.path}: ${problem}`);
}

/** The bytes stay good only until the next call. */
type Encode = (record: TextRecord) => Output;

function encoderFor(type: MessageType, format: MessageValues["format"]): Encode {
  const { encode } = codecOf(type.descriptor, shapeOfType(type).settings);
  if (format === "text") return ({ text }) => encode(fromText(type, text.toString()));
  const transcoder = transcoderOf(type);
  return ({ text }) => transcoder.toBinary(text, {}) ?? encode(fromJsonString(type, text.toString()));
}

async function* encodeOne(input: Input, limit: number, encodeRecord: Encode): AsyncGenerator<Uint8Array> {
  const { bytes, start, end } = encodeRecord(await wholeInput(input, limit));
  yield bytes.subarray(start, end);
}

/** Yields one piece for each chunk of the input. */
async function* encodeMany(
  input: Input,
  limit: number,
  grouping: Grouping,
  encodeRecord: Encode,
): AsyncGenerator<Uint8Array> {
  const writer = new Writer();
  for await (const records of recordsOf(input, limit, grouping)) {
    writer.position = 0;
    try {
      for (const record of records) {
        const { bytes, start, end } = encodeRecord(record);
        writer.reserve(MaxSize.Varint32);
        writer.varint(end - start);
        writer.raw(bytes, start, end);
      }
    } finally {
      // The messages before a bad one are written too.
      if (writer.position) yield writer.bytes.subarray(0, writer.position);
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
    const { type, files } = loadType(values);
    if (values.out === undefined && process.stdout.isTTY) {
      throw new UsageError("the output is binary: redirect it, give --out FILE, or give --out - to print it anyway");
    }
    const input = openInput(inputPath);
    // A text must also fit in one string.
    const limit = Math.min(shapeOfType(type).settings.maxBytes, constants.MAX_STRING_LENGTH);
    const encodeText = encoderFor(type, format);

    function encodeRecord(record: TextRecord): Output {
      try {
        return encodeText(record);
      } catch (error) {
        throw explain(error, input.name, record, type, values);
      }
    }

    const grouping = format === "text" ? upToTerminators() : eachLine();
    const pieces = delimited ? encodeMany(input, limit, grouping, encodeRecord) : encodeOne(input, limit, encodeRecord);
    await writeOutputs({ [out]: pieces }, { schema: files, input: [input.descriptor] });
  },
});
