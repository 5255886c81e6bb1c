/** `wiretable decode`: from bytes to JSON or text. */

import { isatty } from "node:tty";
import { toJsonString } from "@wiretable/formats/json";
import { DelimitedReader } from "@wiretable/formats/stream";
import { printRaw, toText } from "@wiretable/formats/text";
import { transcoderOf } from "@wiretable/formats/transcode";
import { parse } from "@wiretable/parser";
import { DecodeError, EncodeError, type MessageType, shapeOfType } from "@wiretable/runtime";
import { TextWriter } from "@wiretable/runtime/wire";
import { defineCommand } from "../command";
import { report, UsageError } from "../errors";
import { type Input, openInput, readWhole } from "../input";
import { limitOptions } from "../limit-flags";
import { type LoadedType, loadType, MESSAGE_FLAGS, MESSAGE_NOTES, type MessageValues } from "../message-flags";
import { type Piece, writeOutputs } from "../output";
import { TERMINATOR } from "../records";
import { inFlagTerms } from "../remedies";
import { findUnknownField } from "../unknown-fields";

/** Takes what is printed. A range of bytes stays good only until the next message. */
type Target = Pick<TextWriter, "raw" | "string">;

/** `number` counts the messages of a stream from 1, and is undefined for a lone message. */
type Print = (bytes: Uint8Array, target: Target, number?: number) => void;

/** A type with no fields, so that all of a message is printed by number. */
function rawType(values: MessageValues): LoadedType {
  const { proto, include, "descriptor-set": set, type, format } = values;
  if (proto.length || include.length || set || type) throw new UsageError("--raw takes no schema and no --type");
  if (format === "json") throw new UsageError("--raw prints only the text format");
  return { type: parse('syntax = "proto3"; message raw {}').message("raw", limitOptions(values)), files: [] };
}

function textPrinter(type: MessageType): Print {
  return (bytes, target, number) => {
    target.string(toText(type, type.decode(bytes), { printUnknownFields: true }));
    if (number) target.string(`${TERMINATOR}\n`);
  };
}

function jsonPrinter(type: MessageType, inputName: string, indent: number): Print {
  const shape = shapeOfType(type);
  const transcoder = transcoderOf(type);
  // Until the warning has been given, a message with unknown fields is decoded, so that the first can be named.
  const options = { indent, declineUnknownFields: true };
  const place = (number?: number): string => (number ? ` (message ${number})` : "");

  function inTwoSteps(bytes: Uint8Array, number?: number): string {
    const message = type.decode(bytes);
    let json: string;
    try {
      json = toJsonString(type, message, { indent });
    } catch (error) {
      if (!(error instanceof EncodeError)) throw error;
      throw new Error(`${inputName}: ${inFlagTerms(error.message)}${place(number)}; try --format text`);
    }
    const unknown = options.declineUnknownFields && findUnknownField(shape, message);
    if (unknown) {
      options.declineUnknownFields = false;
      const warning = `JSON leaves out unknown fields, first ${unknown}${place(number)}; --format text shows them`;
      report(`warning: ${inputName}: ${warning}`);
    }
    return json;
  }

  return (bytes, target, number) => {
    const json = transcoder.toJsonBytes(bytes, options);
    if (json) target.raw(json.bytes, json.start, json.end);
    else target.string(inTwoSteps(bytes, number));
    target.string("\n");
  };
}

const readOne = (type: MessageType, input: Input): Promise<Uint8Array> =>
  readWhole(input, shapeOfType(type).settings.maxBytes);

async function* printOneRaw(type: MessageType, input: Input): AsyncGenerator<Piece> {
  yield* printRaw(type, await readOne(type, input));
}

async function* printOne(type: MessageType, input: Input, print: Print): AsyncGenerator<Piece> {
  const printed: Piece[] = [];
  print(await readOne(type, input), {
    raw: (bytes, start, end) => printed.push(bytes.subarray(start, end)),
    string: (text) => printed.push(text),
  });
  yield* printed;
}

/** Yields one piece for each chunk of input, which keeps writes few without delaying any message. */
async function* printMany(type: MessageType, { chunks }: Input, print: Print): AsyncGenerator<Piece> {
  const writer = new TextWriter();
  // The reader hands each message to `decode`, and adds its place in the stream to a `DecodeError`.
  function decode(bytes: Uint8Array): true {
    print(bytes, writer, reader.count + 1);
    return true;
  }
  const reader: DelimitedReader<true> = new DelimitedReader(Object.create(type, { decode: { value: decode } }));
  for await (const chunk of chunks) {
    reader.push(chunk);
    writer.position = 0;
    try {
      while (reader.next());
    } finally {
      // The messages before a bad one are printed too.
      if (writer.position) yield writer.bytes.subarray(0, writer.position);
    }
  }
  reader.end();
}

export const decode = defineCommand({
  name: "decode",
  summary: "Print binary messages as JSON or text",
  usage: ["--proto FILE --type NAME [FLAGS] [INPUT]", "--raw [FLAGS] [INPUT]"],
  notes: MESSAGE_NOTES,
  flags: { ...MESSAGE_FLAGS, raw: { help: "Use no schema, and print fields by number" } },
  operands: "input",

  async run(values, inputPath) {
    const { raw, format, delimited, out = "-" } = values;
    const { type, files } = raw ? rawType(values) : loadType(values);
    if (inputPath === undefined && isatty(0)) throw new UsageError("no input: name a file, or pipe one in");
    const input = openInput(inputPath);
    const print = raw || format === "text" ? textPrinter(type) : jsonPrinter(type, input.name, delimited ? 0 : 2);
    const printAll = delimited ? printMany : raw ? printOneRaw : printOne;
    try {
      await writeOutputs({ [out]: printAll(type, input, print) }, { schema: files, input: [input.descriptor] });
    } catch (error) {
      throw error instanceof DecodeError ? new Error(`${input.name}: ${inFlagTerms(error.message)}`) : error;
    }
  },
});
