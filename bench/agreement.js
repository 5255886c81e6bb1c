/** The check that comes before any timing: a fast wrong answer is no result. */
import { isDeepStrictEqual } from "node:util";
import { protocDecode } from "../test/support/protoc.js";
import { JOBS } from "./jobs.js";

/** In protoc's text an unknown field goes by its number, on one line or as a block. */
const UNKNOWN_FIELD = /^( *)\d+(?:: .*| \{\n(?:.*\n)*?\1\})\n/gm;

/** Gives a function that says what protoc reads in some bytes. Most rivals write the same ones, so it remembers. */
export function protocReader(payload) {
  const texts = new Map();
  return (bytes) => {
    const key = Buffer.from(bytes).toString("latin1");
    if (!texts.has(key)) texts.set(key, protocDecode(payload, bytes));
    return texts.get(key);
  };
}

/** Data with no absent values, and with one form of each integer and of bytes. */
function canonical(value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (typeof value !== "object") return value;
  if (value instanceof Uint8Array) return [...value];
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return new Map(entries.map(([key, item]) => [key, canonical(item)]).filter(([, item]) => item.size !== 0));
}

/**
 * Throws unless what `codec` decodes, and the value that the job `build` makes of that, are encoded to the payload's
 * message. protoc is the judge; for another format, the data that it was given. Gives the bytes of the first.
 */
export function assertAgreement(codec, { bytes, outline }, read) {
  const input = codec.input ?? bytes;
  const output = Buffer.from(codec.encode(codec.decode(input)));
  const call = JOBS.build(codec, input, { outline });
  const built = Buffer.from(call.run(call.input));

  const isSame = (written, dropsUnknownFields) => {
    if (codec.data) return isDeepStrictEqual(canonical(codec.decode(written)), canonical(codec.data));
    const [actual, expected] = [written, bytes].map(read).map((text) => {
      const known = dropsUnknownFields ? text.replace(UNKNOWN_FIELD, "") : text;
      return known.split("\n").filter((line) => !codec.omittedLines?.has(line.trim()));
    });
    return isDeepStrictEqual(actual, expected);
  };
  if (!isSame(output, codec.dropsUnknownFields)) throw new Error("changes the message");
  if (!isSame(built, true)) throw new Error("changes the message when it is built anew");
  if (codec.encodeInto) {
    const target = Buffer.alloc(output.length);
    codec.encodeInto(codec.decode(input), target);
    if (!target.equals(output)) throw new Error("writes other bytes into a given buffer");
  }
  return output;
}
