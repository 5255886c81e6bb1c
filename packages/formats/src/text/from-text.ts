import { type LeanType, shapeOfType } from "@wiretable/runtime";
import { Fault } from "@wiretable/runtime/wire";
import { contentFinder } from "../any";
import { explainRead } from "../explain";
import { withDefaults } from "../options";
import { discreet } from "../redact";
import { sourceOf } from "../source";
import { TEXT_DEFAULTS, type TextOptions } from "./options";
import { readTextMessage } from "./read";
import { Tokenizer } from "./tokenizer";

/** Only a line feed ends a comment, so in a file whose lines end in CR alone one comment would hide all the rest. */
function withLineFeeds(source: string): string {
  return source.includes("#") && !source.includes("\n") ? source.split("\r").join("\n") : source;
}

/** A word that no value follows is no field's name. It may be the rest of a string that had a quote in it. */
function isOfSyntax({ code, offset }: Fault, source: string): boolean {
  return code === "invalid-syntax" || (code === "unknown-field" && !/^(\[|\w+\s*[:{<])/.test(source.slice(offset)));
}

/**
 * Reads the Protocol Buffers text format, as in a `.txtpb` file, and returns a message in the form that `type.decode`
 * returns.
 *
 * @throws `DecodeError`, with the path, line and column, if the text is malformed, does not fit the type, or exceeds a
 * limit.
 */
export function fromText<T>(type: LeanType<T>, text: string, options?: TextOptions): T {
  const shape = shapeOfType(type);
  const source = withLineFeeds(sourceOf(shape, text, "fromText"));
  const { types } = withDefaults(options, TEXT_DEFAULTS);
  const find = contentFinder(shape, types);
  try {
    const tokens = new Tokenizer(source, false, (problem, offset) => {
      throw new Fault("invalid-syntax", problem, offset);
    });
    return readTextMessage(tokens, shape, "", find) as T;
  } catch (error) {
    const isMalformed = error instanceof Fault && isOfSyntax(error, source);
    throw explainRead(shape, isMalformed ? discreet(error, shape.descriptor, source, find) : error, source);
  }
}
