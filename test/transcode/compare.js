/** Holds `wiretable/transcode` to the two steps. `library` has the functions of both, from the sources or from `dist/`. */
import { isUtf8 } from "node:buffer";
import { assertSame } from "../support/assert.js";
import { concat } from "../support/wire.js";

/** Returns `{ result }`, or all that one of the library's own errors says. Any other error is thrown on. */
function outcomeOf(call) {
  try {
    return { result: call() };
  } catch (error) {
    const { name, code, path, offset, message } = error;
    if (name !== "DecodeError" && name !== "EncodeError") throw error;
    // Where this limit shows depends on the engine, which the default options pick by what came before.
    return code === "max-decoded-bytes" ? { name, code } : { name, code, path, offset, message };
  }
}

/** Returns the outcome. */
export function compareToJson({ binaryToJson, binaryToJsonBytes, toJsonString }, type, bytes, options) {
  const expected = outcomeOf(() => toJsonString(type, type.decode(bytes), options));
  const asText = outcomeOf(() => binaryToJson(type, bytes, options));
  assertSame(asText, expected, "binaryToJson");
  const asBytes = outcomeOf(() => binaryToJsonBytes(type, bytes, options));
  assertSame(asBytes, expected.code ? expected : { result: concat(expected.result) }, "binaryToJsonBytes");
  return expected;
}

/** `json` is a string or bytes, and is also tried in the other form if it has one. Returns the outcome. */
export function compareFromJson({ jsonToBinary, fromJsonString }, type, json, options) {
  const transcoded = (input) => outcomeOf(() => jsonToBinary(type, input, options));
  if (typeof json !== "string" && !isUtf8(json)) {
    const outcome = transcoded(json);
    // Its size is checked first, as that of any other input of its length is.
    const isTooLong = outcomeOf(() => fromJsonString(type, " ".repeat(json.length))).code === "max-bytes";
    assertSame(outcome.code, isTooLong ? "max-bytes" : "invalid-utf8", "jsonToBinary of broken UTF-8");
    return outcome;
  }
  const text = typeof json === "string" ? json : Buffer.from(json).toString();
  const expected = outcomeOf(() => type.encode(fromJsonString(type, text, options)));
  assertSame(transcoded(text), expected, "jsonToBinary");
  if (text.isWellFormed()) assertSame(transcoded(Buffer.from(text)), expected, "jsonToBinary of UTF-8");
  return expected;
}
