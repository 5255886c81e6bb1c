/** `wiretable decode`: from bytes to JSON or text. */

import { isatty } from "node:tty";
import { parse } from "@wiretable/compiler";
import { toJsonString } from "@wiretable/formats/json";
import { DelimitedReader } from "@wiretable/formats/stream";
import { printRaw, toText } from "@wiretable/formats/text";
import { type AnyMessage, DecodeError, EncodeError, type MessageType, shapeOfType } from "@wiretable/runtime";
import { defineCommand } from "../command";
import { report, UsageError } from "../errors";
import { type Input, openInput } from "../input";
import { loadType, MESSAGE_FLAGS, MESSAGE_NOTES, type MessageValues } from "../message-flags";
import { type Piece, writeOutputs } from "../output";
import { TERMINATOR } from "../records";
import { findUnknownField } from "../unknown-fields";

/** `number` counts the messages of a stream from 1, and is undefined for a lone message. */
type Print = (message: AnyMessage, number?: number) => string;

/** A type with no fields, so that all of a message is printed by number. */
function rawType({ proto, include, "descriptor-set": set, type, format }: MessageValues): MessageType {
  if (proto.length || include.length || set || type) throw new UsageError("--raw takes no schema and no --type");
  if (format === "json") throw new UsageError("--raw prints only the text format");
  return parse('syntax = "proto3"; message raw {}').message("raw");
}

function textPrinter(type: MessageType): Print {
  return (message, number) => toText(type, message, { printUnknownFields: true }) + (number ? `${TERMINATOR}\n` : "");
}

function jsonPrinter(type: MessageType, inputName: string): Print {
  const shape = shapeOfType(type);
  const place = (number?: number): string => (number ? ` (message ${number})` : "");
  let unknown: string | undefined;
  return (message, number) => {
    let json: string;
    try {
      json = number ? toJsonString(type, message) : toJsonString(type, message, { indent: 2 });
    } catch (error) {
      if (!(error instanceof EncodeError)) throw error;
      throw new Error(`${inputName}: ${error.message}${place(number)}; try --format text`);
    }
    if (!unknown) {
      unknown = findUnknownField(shape, message);
      const warning = `JSON leaves out unknown fields, first ${unknown}${place(number)}; --format text shows them`;
      if (unknown) report(`warning: ${inputName}: ${warning}`);
    }
    return `${json}\n`;
  };
}

async function* printOne(
  type: MessageType,
  { name, chunks }: Input,
  print: Print,
  raw: boolean,
): AsyncGenerator<Piece> {
  const { maxBytes } = shapeOfType(type).settings;
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`${name}: over ${maxBytes} bytes; for a stream of messages, use --delimited`);
    pieces.push(chunk);
  }
  const bytes = Buffer.concat(pieces.splice(0));
  if (raw) yield* printRaw(type, bytes);
  else yield print(type.decode(bytes));
}

/** Yields one text for each chunk of input, which keeps writes few without delaying any message. */
async function* printMany(type: MessageType, { chunks }: Input, print: Print): AsyncGenerator<string> {
  const reader = new DelimitedReader(type);
  for await (const chunk of chunks) {
    reader.push(chunk);
    let text = "";
    try {
      for (let message = reader.next(); message; message = reader.next()) text += print(message, reader.count);
    } finally {
      // The messages before a bad one are printed too.
      if (text) yield text;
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
    const type = raw ? rawType(values) : loadType(values);
    if (inputPath === undefined && isatty(0)) throw new UsageError("no input: name a file, or pipe one in");
    const input = openInput(inputPath, out);
    const print = raw || format === "text" ? textPrinter(type) : jsonPrinter(type, input.name);
    try {
      await writeOutputs({ [out]: delimited ? printMany(type, input, print) : printOne(type, input, print, raw) });
    } catch (error) {
      throw error instanceof DecodeError ? new Error(`${input.name}: ${error.message}`) : error;
    }
  },
});
